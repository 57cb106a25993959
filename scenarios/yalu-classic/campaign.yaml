# The whole campaign, from set-up to victory.
#
# The rulebook comes without its counters and its order of battle. Each unit's `stand-in` lists the values that are ours;
# the rest are fixed by the text, its combat example among it. The arrival turns, the staging
# areas and the rewards for cities are all ours. If you own the game, copy this file and put in your own values.
format: 1
game: yalu-classic
title: The Classic Yalu campaign
prompt: Drive the UN back past the 38th Parallel by the end of May, or hold the line there.
map: yalu
turn: 1
phase: un-set-up
asp: 0
control:
  Communist: [0606]
  UN: [0618, 0724, 0821, 1024, 1128, 1512, 1612, 1626, 1716, 1829, 1922, 2005, 2027, 2129, 2323, 2625]

units:
  # Eighth Army
  - {id: US24, side: UN, nation: US, hex: 0318, cf: 10, stand-in: [cf, ma, hex]}
  - {id: ROK1, side: UN, nation: ROK, hex: 0317, cf: 5, stand-in: [cf, ma, hex]}
  - {id: US25, side: UN, nation: US, hex: 0516, cf: 10, stand-in: [cf, ma, hex]}
  - {id: US2, side: UN, nation: US, hex: 0714, cf: 10, stand-in: [ma, hex]}
  - {id: ROK7, side: UN, nation: ROK, hex: 0914, cf: 4, stand-in: [cf, ma, hex]}
  - {id: ROK8, side: UN, nation: ROK, hex: 1113, cf: 4, stand-in: [cf, ma, hex]}
  - {id: ROK6, side: UN, nation: ROK, hex: 1016, cf: 4, stand-in: [cf, ma, hex]}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0716, cf: 3, stand-in: [cf, ma, hex]}
  - {id: 27BC, side: UN, nation: UK, size: brigade, hex: 0718, cf: 3, stand-in: [cf, ma, hex]}
  - {id: RAR, side: UN, nation: Australia, size: battalion, hex: 0718, cf: 1, stand-in: [cf, ma, hex]}
  - {id: 5C/1C, side: UN, nation: US, size: regiment, hex: 0820, cf: 3, stand-in: [ma, hex]}
  - {id: 7C/1C, side: UN, nation: US, size: regiment, hex: 0819, cf: 3, stand-in: [ma, hex]}
  - {id: 187RCT, side: UN, nation: US, type: airborne, size: regiment, hex: 0821, cf: 3, stand-in: [cf, ma, hex]}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0821, cf: 1, stand-in: [cf, ma, hex]}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0516, cf: 1, stand-in: [cf, ma, hex]}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0318, cf: 2, stand-in: [cf, ma, hex]}
  # X Corps and the ROK I Corps
  - {id: 1Mar, side: UN, nation: US, type: marine, hex: 1209, cf: 12, stand-in: [cf, ma, hex]}
  - {id: 3/31/7, side: UN, nation: US, size: battalion, hex: 1208, cf: 1, stand-in: [cf, ma, hex]}
  - {id: 1/32/7, side: UN, nation: US, size: battalion, hex: 1208, cf: 1, stand-in: [cf, ma, hex]}
  - {id: 41RMC, side: UN, nation: UK, type: marine, size: battalion, hex: 1410, cf: 1, stand-in: [cf, ma, hex]}
  - {id: 17/7, side: UN, nation: US, size: regiment, hex: 1302, cf: 3, stand-in: [cf, ma, hex]}
  - {id: 2/32/7, side: UN, nation: US, size: battalion, hex: 1302, cf: 1, stand-in: [cf, ma, hex]}
  - {id: 3/32/7, side: UN, nation: US, size: battalion, hex: 1302, cf: 1, stand-in: [cf, ma, hex]}
  - {id: 1/31/7, side: UN, nation: US, size: battalion, hex: 1807, cf: 1, stand-in: [cf, ma, hex]}
  - {id: 2/31/7, side: UN, nation: US, size: battalion, hex: 1512, cf: 1, stand-in: [cf, ma, hex]}
  - {id: US3, side: UN, nation: US, hex: 1515, cf: 10, stand-in: [cf, ma, hex]}
  - {id: KMC, side: UN, nation: ROK, type: marine, size: regiment, hex: 1616, cf: 2, stand-in: [cf, ma, hex]}
  - {id: ROK3, side: UN, nation: ROK, hex: 1904, cf: 4, stand-in: [cf, ma, hex]}
  - {id: ROKCap, side: UN, nation: ROK, hex: 2102, cf: 5, stand-in: [cf, ma, hex]}
  - {id: ART2, side: UN, nation: US, type: artillery, size: battalion, hex: 1612, cf: 1, stand-in: [cf, ma, hex]}
  # The rear
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 1626, cf: 4, stand-in: [cf, ma, hex]}
  - {id: PEFTOK, side: UN, nation: Philippines, size: battalion, hex: 1024, cf: 1, stand-in: [cf, ma, hex]}
  - {id: ROK2, side: UN, nation: ROK, hex: 1922, cf: 4, stand-in: [cf, ma, hex]}
  - {id: ROK5, side: UN, nation: ROK, hex: 2323, cf: 4, stand-in: [cf, ma, hex]}
  - {id: Hun, side: UN, nation: US, type: garrison, size: battalion, hex: 1612, cf: 2, ma: 0, stand-in: [cf, hex]}
  - {id: Won, side: UN, nation: US, type: garrison, size: battalion, hex: 1716, cf: 2, ma: 0, stand-in: [cf, hex]}
  - {id: Inchon, side: UN, nation: US, type: garrison, size: battalion, hex: 1829, cf: 3, ma: 0, stand-in: [cf, hex]}
  - {id: Seoul, side: UN, nation: US, type: garrison, size: battalion, hex: 2027, cf: 3, ma: 0, stand-in: [cf, hex]}
  # The fleet
  - {id: BB, side: UN, nation: US, type: bb, hex: 1712, cf: 3, stand-in: [cf, hex]}
  - {id: CA, side: UN, nation: US, type: ca, hex: 1713, cf: 2, stand-in: [cf, hex]}
  - {id: DD1, side: UN, nation: US, type: dd, hex: 1714, cf: 1, stand-in: [hex]}
  - {id: DD2, side: UN, nation: US, type: dd, hex: 0521, cf: 1, stand-in: [hex]}
  # The Chinese. Each `hex` is the usual set-up within the army's `areas`.
  - {id: 148, side: Communist, nation: PVA, hex: 0116, cf: 4, army: 50, areas: 1, stand-in: [ma, hex]}
  - {id: 149, side: Communist, nation: PVA, hex: 0116, cf: 4, army: 50, areas: 1, stand-in: [ma, hex]}
  - {id: 150, side: Communist, nation: PVA, hex: 0116, cf: 4, army: 50, areas: 1, stand-in: [ma, hex]}
  - {id: 115, side: Communist, nation: PVA, hex: 0413, cf: 5, army: 39, areas: 2, stand-in: [cf, ma, hex]}
  - {id: 116, side: Communist, nation: PVA, hex: 0413, cf: 5, army: 39, areas: 2, stand-in: [cf, ma, hex]}
  - {id: 117, side: Communist, nation: PVA, hex: 0413, cf: 5, army: 39, areas: 2, stand-in: [cf, ma, hex]}
  - {id: 196, side: Communist, nation: PVA, hex: 0513, cf: 4, army: 66, areas: [1, 2], stand-in: [cf, ma, hex]}
  - {id: 197, side: Communist, nation: PVA, hex: 0513, cf: 4, army: 66, areas: [1, 2], stand-in: [cf, ma, hex]}
  - {id: 198, side: Communist, nation: PVA, hex: 0513, cf: 4, army: 66, areas: [1, 2], stand-in: [cf, ma, hex]}
  - {id: 118, side: Communist, nation: PVA, hex: 0812, cf: 5, army: 40, areas: 3, stand-in: [cf, ma, hex]}
  - {id: 119, side: Communist, nation: PVA, hex: 0812, cf: 5, army: 40, areas: 3, stand-in: [cf, ma, hex]}
  - {id: 120, side: Communist, nation: PVA, hex: 0812, cf: 5, army: 40, areas: 3, stand-in: [cf, ma, hex]}
  - {id: 112, side: Communist, nation: PVA, hex: 0912, cf: 4, army: 38, areas: 3, stand-in: [ma, hex]}
  - {id: 113, side: Communist, nation: PVA, hex: 0912, cf: 4, army: 38, areas: 3, stand-in: [ma, hex]}
  - {id: 114, side: Communist, nation: PVA, hex: 0912, cf: 4, army: 38, areas: 3, stand-in: [cf, ma, hex]}
  - {id: 58, side: Communist, nation: PVA, hex: 1011, cf: 4, army: 20, areas: [3, 4], stand-in: [cf, ma, hex]}
  - {id: 59, side: Communist, nation: PVA, hex: 1011, cf: 4, army: 20, areas: [3, 4], stand-in: [cf, ma, hex]}
  - {id: 60, side: Communist, nation: PVA, hex: 1011, cf: 4, army: 20, areas: [3, 4], stand-in: [cf, ma, hex]}
  - {id: 89, side: Communist, nation: PVA, hex: 1011, cf: 4, army: 20, areas: [3, 4], stand-in: [cf, ma, hex]}
  - {id: 124, side: Communist, nation: PVA, hex: 1111, cf: 4, army: 42, areas: 3, stand-in: [ma, hex]}
  - {id: 125, side: Communist, nation: PVA, hex: 1111, cf: 4, army: 42, areas: 3, stand-in: [ma, hex]}
  - {id: 126, side: Communist, nation: PVA, hex: 1111, cf: 4, army: 42, areas: 3, stand-in: [cf, ma, hex]}
  - {id: 81, side: Communist, nation: PVA, hex: 1007, cf: 4, army: 27, areas: 4, stand-in: [cf, ma, hex]}
  - {id: 90, side: Communist, nation: PVA, hex: 1007, cf: 4, army: 27, areas: 4, stand-in: [cf, ma, hex]}
  - {id: 79, side: Communist, nation: PVA, hex: 1308, cf: 4, army: 27, areas: 4, stand-in: [cf, ma, hex]}
  - {id: 80, side: Communist, nation: PVA, hex: 1308, cf: 4, army: 27, areas: 4, stand-in: [cf, ma, hex]}
  # The North Koreans
  - {id: NK24, side: Communist, nation: NKPA, hex: 1701, cf: 4, stand-in: [hex]}
  - {id: NK5, side: Communist, nation: NKPA, hex: 1012, cf: 4, stand-in: [hex]}
  - {id: NK12, side: Communist, nation: NKPA, hex: 1115, cf: 4, stand-in: [hex]}
  - {id: NK17, side: Communist, nation: NKPA, type: mechanized, hex: 0120, cf: 4, stand-in: [hex]}
  - {id: NK32, side: Communist, nation: NKPA, hex: 0218, cf: 4, stand-in: [hex]}
  - {id: NK47, side: Communist, nation: NKPA, hex: 0119, cf: 4, stand-in: [hex]}
  - {id: NK31, side: Communist, nation: NKPA, hex: 0215, cf: 4, stand-in: [hex]}

# The 8th Cavalry was destroyed before the game begins.
dead:
  - {id: 1/8C/1C, side: UN, nation: US, size: battalion, hex: 0515, cf: 1, stand-in: [cf, ma, hex]}
  - {id: 2/8C/1C, side: UN, nation: US, size: battalion, hex: 0515, cf: 1, stand-in: [cf, ma, hex]}
  - {id: 3/8C/1C, side: UN, nation: US, size: battalion, hex: 0515, cf: 1, stand-in: [cf, ma, hex]}

# Each `hex` is near where the unit usually comes on.
schedule:
  - turn: 2
    units:
      - {id: 76, side: Communist, nation: PVA, hex: 0908, cf: 4, army: 26, stand-in: [cf, ma, hex]}
      - {id: 77, side: Communist, nation: PVA, hex: 0908, cf: 4, army: 26, stand-in: [cf, ma, hex]}
      - {id: 78, side: Communist, nation: PVA, hex: 0908, cf: 4, army: 26, stand-in: [cf, ma, hex]}
      - {id: 88, side: Communist, nation: PVA, hex: 0908, cf: 4, army: 26, stand-in: [cf, ma, hex]}
  - turn: 3
    units:
      - {id: NK1, side: Communist, nation: NKPA, hex: 0512, cf: 4, stand-in: [hex]}
      - {id: NK3, side: Communist, nation: NKPA, hex: 0512, cf: 4, stand-in: [hex]}
      - {id: NK6, side: Communist, nation: NKPA, hex: 0512, cf: 4, stand-in: [hex]}
  - turn: 5
    units:
      - {id: NK7, side: Communist, nation: NKPA, hex: 0118, cf: 4, stand-in: [hex]}
      - {id: NK8, side: Communist, nation: NKPA, hex: 0118, cf: 4, stand-in: [hex]}
  - turn: 7
    units:
      - {id: NK15, side: Communist, nation: NKPA, hex: 0118, cf: 4, stand-in: [hex]}
      - {id: NK27, side: Communist, nation: NKPA, hex: 0118, cf: 4, stand-in: [hex]}
  - turn: 11
    units:
      - {id: 187, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 63, stand-in: [cf, ma, hex]}
      - {id: 188, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 63, stand-in: [cf, ma, hex]}
      - {id: 189, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 63, stand-in: [cf, ma, hex]}
  - turn: 12
    units:
      - {id: 190, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 64, stand-in: [cf, ma, hex]}
      - {id: 191, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 64, stand-in: [cf, ma, hex]}
      - {id: 192, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 64, stand-in: [cf, ma, hex]}
  - turn: 13
    units:
      - {id: 193, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 65, stand-in: [cf, ma, hex]}
      - {id: 194, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 65, stand-in: [cf, ma, hex]}
      - {id: 195, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 65, stand-in: [cf, ma, hex]}
  - turn: 15
    units:
      - {id: 31, side: Communist, nation: PVA, hex: 0118, cf: 4, army: 12, stand-in: [cf, ma, hex]}
      - {id: 34, side: Communist, nation: PVA, hex: 0118, cf: 4, army: 12, stand-in: [cf, ma, hex]}
      - {id: 35, side: Communist, nation: PVA, hex: 0118, cf: 4, army: 12, stand-in: [cf, ma, hex]}
  - turn: 16
    units:
      - {id: 29, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 15, stand-in: [ma, hex]}
      - {id: 44, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 15, stand-in: [ma, hex]}
      - {id: 45, side: Communist, nation: PVA, hex: 0118, cf: 5, army: 15, stand-in: [ma, hex]}
  - turn: 17
    units:
      - {id: 179, side: Communist, nation: PVA, hex: 0118, cf: 4, army: 60, stand-in: [cf, ma, hex]}
      - {id: 180, side: Communist, nation: PVA, hex: 0118, cf: 4, army: 60, stand-in: [cf, ma, hex]}
      - {id: 181, side: Communist, nation: PVA, hex: 0118, cf: 4, army: 60, stand-in: [cf, ma, hex]}
  - turn: 19
    units:
      - {id: 139, side: Communist, nation: PVA, hex: 0118, cf: 4, army: 47, stand-in: [cf, ma, hex]}
      - {id: 140, side: Communist, nation: PVA, hex: 0118, cf: 4, army: 47, stand-in: [cf, ma, hex]}
      - {id: 141, side: Communist, nation: PVA, hex: 0118, cf: 4, army: 47, stand-in: [cf, ma, hex]}
  - turn: 3
    units:
      - {id: Fr, side: UN, nation: France, size: battalion, hex: 1829, cf: 1, stand-in: [cf, ma, hex]}
      - {id: Ne, side: UN, nation: Netherlands, size: battalion, hex: 1829, cf: 1, stand-in: [cf, ma, hex]}
  - turn: 4
    units:
      - {id: ROK9, side: UN, nation: ROK, hex: 2027, cf: 4, stand-in: [cf, ma, hex]}
  - turn: 5
    units:
      - {id: RHB, side: UN, nation: Greece, size: battalion, hex: 1829, cf: 1, stand-in: [cf, ma, hex]}
  - turn: 7
    units:
      - {id: ROK11, side: UN, nation: ROK, hex: 2027, cf: 4, stand-in: [ma, hex]}
  - turn: 11
    units:
      - {id: PPCLI, side: UN, nation: Canada, size: battalion, hex: 1829, cf: 1, stand-in: [cf, ma, hex]}
      - {id: Be, side: UN, nation: Belgium, size: battalion, hex: 1829, cf: 1, stand-in: [cf, ma, hex]}
      - {id: ART3, side: UN, nation: US, type: artillery, size: battalion, hex: 1829, cf: 2, stand-in: [cf, ma, hex]}
  - turn: 15
    units:
      - {id: ROK10, side: UN, nation: ROK, hex: 2027, cf: 4, stand-in: [ma, hex]}
  - turn: 19
    units:
      - {id: ROK12, side: UN, nation: ROK, hex: 2027, cf: 4, stand-in: [ma, hex]}
  - turn: 23
    units:
      - {id: 25Ca, side: UN, nation: Canada, size: brigade, hex: 1829, cf: 3, stand-in: [cf, ma, hex]}
      - {id: Et, side: UN, nation: Ethiopia, size: battalion, hex: 1829, cf: 1, stand-in: [cf, ma, hex]}
  - turn: 25
    units:
      - {id: Co, side: UN, nation: Colombia, size: battalion, hex: 1829, cf: 1, stand-in: [cf, ma, hex]}
  - by: capture
    city: pyongyang
    units:
      - {id: NK2, side: Communist, nation: NKPA, hex: 0821, cf: 4, stand-in: [hex]}
      - {id: NK4, side: Communist, nation: NKPA, hex: 0821, cf: 4, stand-in: [hex]}
  - by: capture
    city: hungnam
    units:
      - {id: NK9, side: Communist, nation: NKPA, hex: 1612, cf: 4, stand-in: [hex]}
  - by: capture
    city: wonsan
    units:
      - {id: NK10, side: Communist, nation: NKPA, hex: 1716, cf: 4, stand-in: [hex]}
      - {id: G9, side: Communist, nation: NKPA, type: guerrilla, hex: 2120, cf: 0, ma: 4, stand-in: [hex]}

# The Breakdown Chart. A card's factors are ours unless its `stand-in` says otherwise.
breakdown:
  - {id: 1Cav, size: division, cf: 10}
  - {id: 5C/1C, size: regiment, cf: 3, parent: 1Cav, stand-in: [ma]}
  - {id: 1/5C/1C, size: battalion, cf: 1, parent: 5C/1C}
  - {id: 2/5C/1C, size: battalion, cf: 1, parent: 5C/1C}
  - {id: 3/5C/1C, size: battalion, cf: 1, parent: 5C/1C}
  - {id: 7C/1C, size: regiment, cf: 3, parent: 1Cav, stand-in: [ma]}
  - {id: 1/7C/1C, size: battalion, cf: 1, parent: 7C/1C}
  - {id: 2/7C/1C, size: battalion, cf: 1, parent: 7C/1C}
  - {id: 3/7C/1C, size: battalion, cf: 1, parent: 7C/1C}
  - {id: 8C/1C, size: regiment, cf: 3, parent: 1Cav}
  - {id: 1/8C/1C, size: battalion, cf: 1, parent: 8C/1C}
  - {id: 2/8C/1C, size: battalion, cf: 1, parent: 8C/1C}
  - {id: 3/8C/1C, size: battalion, cf: 1, parent: 8C/1C}
  - {id: US2, size: division, cf: 10, stand-in: [ma]}
  - {id: 9/2, size: regiment, cf: 3, parent: US2}
  - {id: 1/9/2, size: battalion, cf: 1, parent: 9/2}
  - {id: 2/9/2, size: battalion, cf: 1, parent: 9/2}
  - {id: 3/9/2, size: battalion, cf: 1, parent: 9/2}
  - {id: 23/2, size: regiment, cf: 3, parent: US2}
  - {id: 1/23/2, size: battalion, cf: 1, parent: 23/2}
  - {id: 2/23/2, size: battalion, cf: 1, parent: 23/2}
  - {id: 3/23/2, size: battalion, cf: 1, parent: 23/2}
  - {id: 38/2, size: regiment, cf: 3, parent: US2}
  - {id: 1/38/2, size: battalion, cf: 1, parent: 38/2}
  - {id: 2/38/2, size: battalion, cf: 1, parent: 38/2}
  - {id: 3/38/2, size: battalion, cf: 1, parent: 38/2}
  - {id: US3, size: division, cf: 10}
  - {id: 7/3, size: regiment, cf: 3, parent: US3}
  - {id: 1/7/3, size: battalion, cf: 1, parent: 7/3}
  - {id: 2/7/3, size: battalion, cf: 1, parent: 7/3}
  - {id: 3/7/3, size: battalion, cf: 1, parent: 7/3}
  - {id: 15/3, size: regiment, cf: 3, parent: US3}
  - {id: 1/15/3, size: battalion, cf: 1, parent: 15/3}
  - {id: 2/15/3, size: battalion, cf: 1, parent: 15/3}
  - {id: 3/15/3, size: battalion, cf: 1, parent: 15/3}
  - {id: 65/3, size: regiment, cf: 3, parent: US3}
  - {id: 1/65/3, size: battalion, cf: 1, parent: 65/3}
  - {id: 2/65/3, size: battalion, cf: 1, parent: 65/3}
  - {id: 3/65/3, size: battalion, cf: 1, parent: 65/3}
  - {id: US7, size: division, cf: 10}
  - {id: 17/7, size: regiment, cf: 3, parent: US7}
  - {id: 1/17/7, size: battalion, cf: 1, parent: 17/7}
  - {id: 2/17/7, size: battalion, cf: 1, parent: 17/7}
  - {id: 3/17/7, size: battalion, cf: 1, parent: 17/7}
  - {id: 31/7, size: regiment, cf: 3, parent: US7}
  - {id: 1/31/7, size: battalion, cf: 1, parent: 31/7}
  - {id: 2/31/7, size: battalion, cf: 1, parent: 31/7}
  - {id: 3/31/7, size: battalion, cf: 1, parent: 31/7}
  - {id: 32/7, size: regiment, cf: 3, parent: US7}
  - {id: 1/32/7, size: battalion, cf: 1, parent: 32/7}
  - {id: 2/32/7, size: battalion, cf: 1, parent: 32/7}
  - {id: 3/32/7, size: battalion, cf: 1, parent: 32/7}
  - {id: US24, size: division, cf: 10}
  - {id: 5/24, size: regiment, cf: 3, parent: US24}
  - {id: 1/5/24, size: battalion, cf: 1, parent: 5/24}
  - {id: 2/5/24, size: battalion, cf: 1, parent: 5/24}
  - {id: 3/5/24, size: battalion, cf: 1, parent: 5/24}
  - {id: 19/24, size: regiment, cf: 3, parent: US24}
  - {id: 1/19/24, size: battalion, cf: 1, parent: 19/24}
  - {id: 2/19/24, size: battalion, cf: 1, parent: 19/24}
  - {id: 3/19/24, size: battalion, cf: 1, parent: 19/24}
  - {id: 21/24, size: regiment, cf: 3, parent: US24}
  - {id: 1/21/24, size: battalion, cf: 1, parent: 21/24}
  - {id: 2/21/24, size: battalion, cf: 1, parent: 21/24}
  - {id: 3/21/24, size: battalion, cf: 1, parent: 21/24}
  - {id: US25, size: division, cf: 10}
  - {id: 24/25, size: regiment, cf: 3, parent: US25}
  - {id: 1/24/25, size: battalion, cf: 1, parent: 24/25}
  - {id: 2/24/25, size: battalion, cf: 1, parent: 24/25}
  - {id: 3/24/25, size: battalion, cf: 1, parent: 24/25}
  - {id: 27/25, size: regiment, cf: 3, parent: US25}
  - {id: 1/27/25, size: battalion, cf: 1, parent: 27/25}
  - {id: 2/27/25, size: battalion, cf: 1, parent: 27/25}
  - {id: 3/27/25, size: battalion, cf: 1, parent: 27/25}
  - {id: 35/25, size: regiment, cf: 3, parent: US25}
  - {id: 1/35/25, size: battalion, cf: 1, parent: 35/25}
  - {id: 2/35/25, size: battalion, cf: 1, parent: 35/25}
  - {id: 3/35/25, size: battalion, cf: 1, parent: 35/25}
  - {id: 1Mar, size: division, cf: 12}
  - {id: 1/1M, size: regiment, cf: 4, parent: 1Mar}
  - {id: 1/1/1M, size: battalion, cf: 1, parent: 1/1M}
  - {id: 2/1/1M, size: battalion, cf: 1, parent: 1/1M}
  - {id: 3/1/1M, size: battalion, cf: 1, parent: 1/1M}
  - {id: 5/1M, size: regiment, cf: 4, parent: 1Mar}
  - {id: 1/5/1M, size: battalion, cf: 1, parent: 5/1M}
  - {id: 2/5/1M, size: battalion, cf: 1, parent: 5/1M}
  - {id: 3/5/1M, size: battalion, cf: 1, parent: 5/1M}
  - {id: 7/1M, size: regiment, cf: 4, parent: 1Mar}
  - {id: 1/7/1M, size: battalion, cf: 1, parent: 7/1M}
  - {id: 2/7/1M, size: battalion, cf: 1, parent: 7/1M}
  - {id: 3/7/1M, size: battalion, cf: 1, parent: 7/1M}
  - {id: ROKCap, size: division, cf: 5}
  - {id: 1/ROKCap, size: regiment, cf: 1, parent: ROKCap}
  - {id: 18/ROKCap, size: regiment, cf: 1, parent: ROKCap}
  - {id: 26/ROKCap, size: regiment, cf: 1, parent: ROKCap}
  - {id: ROK1, size: division, cf: 5}
  - {id: 11/ROK1, size: regiment, cf: 1, parent: ROK1}
  - {id: 12/ROK1, size: regiment, cf: 1, parent: ROK1}
  - {id: 15/ROK1, size: regiment, cf: 1, parent: ROK1}
  - {id: ROK2, size: division, cf: 4}
  - {id: 17/ROK2, size: regiment, cf: 1, parent: ROK2}
  - {id: 31/ROK2, size: regiment, cf: 1, parent: ROK2}
  - {id: 32/ROK2, size: regiment, cf: 1, parent: ROK2}
  - {id: ROK3, size: division, cf: 4}
  - {id: 22/ROK3, size: regiment, cf: 1, parent: ROK3}
  - {id: 23/ROK3, size: regiment, cf: 1, parent: ROK3}
  - {id: 25/ROK3, size: regiment, cf: 1, parent: ROK3}
  - {id: ROK5, size: division, cf: 4}
  - {id: 27/ROK5, size: regiment, cf: 1, parent: ROK5}
  - {id: 35/ROK5, size: regiment, cf: 1, parent: ROK5}
  - {id: 36/ROK5, size: regiment, cf: 1, parent: ROK5}
  - {id: ROK6, size: division, cf: 4}
  - {id: 2/ROK6, size: regiment, cf: 1, parent: ROK6}
  - {id: 7/ROK6, size: regiment, cf: 1, parent: ROK6}
  - {id: 19/ROK6, size: regiment, cf: 1, parent: ROK6}
  - {id: ROK7, size: division, cf: 4}
  - {id: 3/ROK7, size: regiment, cf: 1, parent: ROK7}
  - {id: 5/ROK7, size: regiment, cf: 1, parent: ROK7}
  - {id: 8/ROK7, size: regiment, cf: 1, parent: ROK7}
  - {id: ROK8, size: division, cf: 4}
  - {id: 10/ROK8, size: regiment, cf: 1, parent: ROK8}
  - {id: 16/ROK8, size: regiment, cf: 1, parent: ROK8}
  - {id: 21/ROK8, size: regiment, cf: 1, parent: ROK8}
  - {id: ROK9, size: division, cf: 4}
  - {id: 28/ROK9, size: regiment, cf: 1, parent: ROK9}
  - {id: 29/ROK9, size: regiment, cf: 1, parent: ROK9}
  - {id: 30/ROK9, size: regiment, cf: 1, parent: ROK9}
  - {id: ROK10, size: division, cf: 4, stand-in: [ma]}
  - {id: 41/ROK10, size: regiment, cf: 1, parent: ROK10}
  - {id: 42/ROK10, size: regiment, cf: 1, parent: ROK10}
  - {id: 43/ROK10, size: regiment, cf: 1, parent: ROK10}
  - {id: ROK11, size: division, cf: 4, stand-in: [ma]}
  - {id: 9/ROK11, size: regiment, cf: 1, parent: ROK11}
  - {id: 13/ROK11, size: regiment, cf: 1, parent: ROK11}
  - {id: 20/ROK11, size: regiment, cf: 1, parent: ROK11}
  - {id: ROK12, size: division, cf: 4, stand-in: [ma]}
  - {id: 37/ROK12, size: regiment, cf: 1, parent: ROK12}
  - {id: 51/ROK12, size: regiment, cf: 1, parent: ROK12}
  - {id: 52/ROK12, size: regiment, cf: 1, parent: ROK12}
