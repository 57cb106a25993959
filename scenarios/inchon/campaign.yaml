# The whole campaign, from set-up to victory.
#
# The units, their numbers, set-up areas and arrival turns are the rulebook's (3.2, 3.3, 7.10, 7.11). It comes without
# its counters, so every value is a stand-in of ours unless the unit lists it as `printed` (given in the text) or
# `inferred` (from an example). `cf` is the side that starts face up and `back-cf` the other. If you own the game, copy
# this file, put in your counters' values and delete their `origin`. docs/games/inchon/rulings.md lists the rest.
format: 1
game: inchon
title: The Inchon campaign
prompt: Land at Inchon and take Seoul within sixteen days, or hold the city.
map: inchon
turn: 1
phase: nkpa-set-up
replacements: 5
# With the 131 units, these make the 180 counters of 2.3. Only the two ferries are printed.
marker-mix: {un-ip: 6, nkpa-ip: 14, un-ferry: 2, oos: 12, shock: 12, turn: 1, air-points: 2}

# Each `hex` is our usual set-up within the unit's `area`.
units:
  # Inchon
  - {id: 1/226, side: NKPA, type: marine, formation: 226-marine, hex: 1610, reduced: true, area: inchon,
     cf: 2, back-cf: 4, pr: 2, ma: 8, origin: stand-in}
  - {id: 2/226, side: NKPA, type: marine, formation: 226-marine, hex: 1710, reduced: true, area: inchon,
     cf: 2, back-cf: 4, pr: 2, ma: 8, origin: stand-in}
  - {id: 3/226, side: NKPA, type: marine, formation: 226-marine, hex: 1510, reduced: true, area: inchon,
     cf: 2, back-cf: 4, pr: 2, ma: 8, origin: stand-in}
  - {id: 1/918, side: NKPA, type: coastal-artillery, size: battery, formation: 918-coastal, hex: 1510, reduced: true, area: inchon,
     cf: 2, back-cf: 4, pr: 2, ma: 0, range: 4, origin: stand-in, printed: [ma]}
  - {id: 2/918, side: NKPA, type: coastal-artillery, size: battery, formation: 918-coastal, hex: 1610, reduced: true, area: inchon,
     cf: 2, back-cf: 4, pr: 2, ma: 0, range: 4, origin: stand-in, printed: [ma]}
  - {id: 3/918, side: NKPA, type: coastal-artillery, size: battery, formation: 918-coastal, hex: 1709, reduced: true, area: inchon,
     cf: 2, back-cf: 4, pr: 2, ma: 0, range: 4, origin: stand-in, printed: [ma]}
  # Kimpo Airfield
  - {id: 1/107S, side: NKPA, type: security, formation: 107-security, hex: 2505, area: kimpo,
     cf: 3, back-cf: 1, pr: 2, ma: 8, origin: stand-in}
  - {id: 2/107S, side: NKPA, type: security, formation: 107-security, hex: 2406, area: kimpo,
     cf: 3, back-cf: 1, pr: 2, ma: 8, origin: stand-in}
  - {id: 3/107S, side: NKPA, type: security, formation: 107-security, hex: 2506, area: kimpo,
     cf: 3, back-cf: 1, pr: 2, ma: 8, origin: stand-in}
  - {id: 877AF, side: NKPA, type: air-force, hex: 2505, area: kimpo, cf: 1, steps: 1, pr: 1, ma: 6, origin: stand-in}
  # Seoul
  - {id: 1/1R, side: NKPA, type: infantry, formation: 18-rifle, hex: 3106, area: seoul,
     cf: 5, back-cf: 3, pr: 3, ma: 8, origin: stand-in}
  - {id: 2/1R, side: NKPA, type: infantry, formation: 18-rifle, hex: 3106, area: seoul,
     cf: 5, back-cf: 3, pr: 3, ma: 8, origin: stand-in}
  - {id: 3/1R, side: NKPA, type: infantry, formation: 18-rifle, hex: 3106, area: seoul,
     cf: 5, back-cf: 3, pr: 3, ma: 8, origin: stand-in}
  - {id: 1/22, side: NKPA, type: infantry, formation: 18-rifle, hex: 3105, area: seoul,
     cf: 5, back-cf: 3, pr: 3, ma: 8, origin: stand-in}
  - {id: 2/22, side: NKPA, type: infantry, formation: 18-rifle, hex: 3105, area: seoul,
     cf: 5, back-cf: 3, pr: 3, ma: 8, origin: stand-in}
  - {id: 3/22, side: NKPA, type: infantry, formation: 18-rifle, hex: 3105, area: seoul,
     cf: 5, back-cf: 3, pr: 3, ma: 8, origin: stand-in}
  - {id: 18AT, side: NKPA, type: anti-tank, formation: 18-rifle, hex: 3206, area: seoul,
     cf: 2, back-cf: 1, pr: 3, ma: 8, origin: stand-in}
  - {id: 1/18A, side: NKPA, type: artillery, formation: 18-rifle, hex: 3206, area: seoul,
     cf: 2, back-cf: 1, pr: 3, ma: 6, range: 5, origin: stand-in, inferred: [cf]}
  - {id: 2/18A, side: NKPA, type: artillery, formation: 18-rifle, hex: 3205, area: seoul,
     cf: 2, back-cf: 1, pr: 3, ma: 6, range: 5, origin: stand-in, inferred: [cf]}
  - {id: 3/18A, side: NKPA, type: artillery, formation: 18-rifle, hex: 3205, area: seoul,
     cf: 2, back-cf: 1, pr: 3, ma: 6, range: 5, origin: stand-in, inferred: [cf]}
  - {id: 4/18A, side: NKPA, type: artillery, formation: 18-rifle, hex: 3207, area: seoul,
     cf: 2, back-cf: 1, pr: 3, ma: 6, range: 5, origin: stand-in, inferred: [cf]}
  - {id: 1/SC, side: NKPA, type: infantry, formation: 31-seoul, hex: 3104, area: seoul,
     cf: 3, back-cf: 2, pr: 2, ma: 8, origin: stand-in}
  - {id: 2/SC, side: NKPA, type: infantry, formation: 31-seoul, hex: 3205, area: seoul,
     cf: 3, back-cf: 2, pr: 2, ma: 8, origin: stand-in}
  - {id: 3/SC, side: NKPA, type: infantry, formation: 31-seoul, hex: 3207, area: seoul,
     cf: 3, back-cf: 2, pr: 2, ma: 8, origin: stand-in}
  - {id: 36/11, side: NKPA, type: security, hex: 3204, area: seoul, cf: 2, steps: 1, pr: 2, ma: 8, origin: stand-in}
  - {id: 10RR, side: NKPA, type: railroad, size: regiment, hex: 3206, area: seoul,
     cf: 2, back-cf: 1, pr: 2, ma: 6, origin: stand-in}
  - {id: 19AA, side: NKPA, type: anti-aircraft, size: regiment, hex: 3104, area: seoul,
     cf: 2, back-cf: 1, pr: 3, ma: 6, origin: stand-in}
  # Suwon
  - {id: 1/70, side: NKPA, type: infantry, formation: 18-rifle, hex: 3427, area: suwon,
     cf: 5, back-cf: 3, pr: 3, ma: 8, origin: stand-in}
  - {id: 2/70, side: NKPA, type: infantry, formation: 18-rifle, hex: 3427, area: suwon,
     cf: 5, back-cf: 3, pr: 3, ma: 8, origin: stand-in}
  - {id: 3/70, side: NKPA, type: infantry, formation: 18-rifle, hex: 3427, area: suwon,
     cf: 5, back-cf: 3, pr: 3, ma: 8, origin: stand-in}
  # The 42nd Mechanized Regiment, on the road to Seoul
  - {id: 1/42, side: NKPA, type: armor, size: company, formation: 42-mechanized, hex: 2108, area: inland,
     cf: 2, steps: 1, pr: 3, ma: 12, origin: stand-in}
  - {id: 2/42, side: NKPA, type: mechanized-infantry, size: company, formation: 42-mechanized, hex: 2108, area: inland,
     cf: 1, steps: 1, pr: 3, ma: 12, origin: stand-in}
  - {id: 3/42, side: NKPA, type: mechanized-infantry, size: company, formation: 42-mechanized, hex: 2108, area: inland,
     cf: 1, steps: 1, pr: 3, ma: 12, origin: stand-in}
  - {id: 4/42, side: NKPA, type: armor, size: company, formation: 42-mechanized, hex: 2409, area: inland,
     cf: 2, steps: 1, pr: 3, ma: 12, origin: stand-in}
  - {id: 5/42, side: NKPA, type: mechanized-infantry, size: company, formation: 42-mechanized, hex: 2409, area: inland,
     cf: 1, steps: 1, pr: 3, ma: 12, origin: stand-in}
  - {id: 6/42, side: NKPA, type: mechanized-infantry, size: company, formation: 42-mechanized, hex: 2409, area: inland,
     cf: 1, steps: 1, pr: 3, ma: 12, origin: stand-in}
  - {id: 7/42, side: NKPA, type: armor, size: company, formation: 42-mechanized, hex: 2907, area: inland,
     cf: 2, steps: 1, pr: 3, ma: 12, origin: stand-in}
  - {id: 8/42, side: NKPA, type: mechanized-infantry, size: company, formation: 42-mechanized, hex: 2907, area: inland,
     cf: 1, steps: 1, pr: 3, ma: 12, origin: stand-in}
  - {id: 9/42, side: NKPA, type: mechanized-infantry, size: company, formation: 42-mechanized, hex: 2907, area: inland,
     cf: 1, steps: 1, pr: 3, ma: 12, origin: stand-in}

# Each `hex` is where the unit is due; for ships and the landing force, where they usually lie.
schedule:
  - name: The fleet
    by: set-up
    units:
      - {id: Mansfield, side: UN, type: dd, hex: 1508, cf: 4, range: 9, origin: stand-in}
      - {id: Dehaven, side: UN, type: dd, hex: 1508, cf: 4, range: 9, origin: stand-in}
      - {id: Swenson, side: UN, type: dd, hex: 1508, cf: 4, range: 9, origin: stand-in}
      - {id: Collett, side: UN, type: dd, hex: 1511, cf: 4, range: 9, origin: stand-in}
      - {id: Gurke, side: UN, type: dd, hex: 1511, cf: 4, range: 9, origin: stand-in}
      - {id: Henderson, side: UN, type: dd, hex: 1511, cf: 4, range: 9, origin: stand-in}
      - {id: Jamaica, side: UN, type: cl, hex: 1412, cf: 8, range: 15, origin: stand-in, printed: [cf, range]}
      - {id: Kenya, side: UN, type: cl, hex: 1412, cf: 8, range: 15, origin: stand-in, printed: [cf]}
      - {id: Rochester, side: UN, type: ca, hex: 1408, cf: 10, range: 17, origin: stand-in}
      - {id: Toledo, side: UN, type: ca, hex: 1408, cf: 10, range: 17, origin: stand-in}
      - {id: LSMR401, side: UN, type: lsmr, hex: 1612, cf: 6, range: 3, origin: stand-in}
      - {id: LSMR403, side: UN, type: lsmr, hex: 1612, cf: 6, range: 3, origin: stand-in}
      - {id: LSMR404, side: UN, type: lsmr, hex: 1612, cf: 6, range: 3, origin: stand-in}
  - name: The 5th Marine Regiment
    by: landing
    units:
      - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1311,
         cf: 7, back-cf: 4, pr: 5, ma: 10, origin: stand-in, inferred: [cf, pr]}
      - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 1311,
         cf: 7, back-cf: 4, pr: 5, ma: 10, origin: stand-in, printed: [cf, pr, ma]}
      - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 1311,
         cf: 7, back-cf: 4, pr: 5, ma: 10, origin: stand-in, inferred: [cf, pr]}
  - name: The 1st Marine Regiment
    by: landing
    units:
      - {id: 1/1, side: UN, type: marine, formation: 1-marine, hex: 1312,
         cf: 7, back-cf: 4, pr: 5, ma: 10, origin: stand-in, inferred: [cf, pr]}
      - {id: 2/1, side: UN, type: marine, formation: 1-marine, hex: 1312,
         cf: 7, back-cf: 4, pr: 5, ma: 10, origin: stand-in, inferred: [cf, pr]}
      - {id: 3/1, side: UN, type: marine, formation: 1-marine, hex: 1312,
         cf: 7, back-cf: 4, pr: 5, ma: 10, origin: stand-in, inferred: [cf, pr]}
  - name: The 187th Airborne
    by: airfield
    turn: 2
    units:
      - {id: 1/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 2505,
         cf: 4, back-cf: 2, pr: 4, ma: 10, origin: stand-in, printed: [cf, pr, ma]}
      - {id: 2/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 2505,
         cf: 4, back-cf: 2, pr: 4, ma: 10, origin: stand-in, printed: [cf, pr, ma]}
      - {id: 3/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 2505,
         cf: 4, back-cf: 2, pr: 4, ma: 10, origin: stand-in, printed: [cf, pr, ma]}
  - name: The Special Activities Group
    by: coast
    turn: 2
    units:
      - {id: SAG, side: UN, type: commando, hex: 1610,
         cf: 3, back-cf: 2, pr: 5, ma: 12, origin: stand-in, printed: [cf, pr, ma]}
  - name: The Missouri
    by: sea
    turn: 5
    units:
      - {id: Missouri, side: UN, type: bb, hex: 1507, cf: 16, range: 23, origin: stand-in}
  - name: The 11th Marine Artillery
    by: inchon
    after: 1
    units:
      - {id: 1/11, side: UN, type: artillery, formation: 1-marine, hex: 1610,
         cf: 3, back-cf: 2, pr: 5, ma: 10, range: 7, origin: stand-in}
      - {id: 2/11, side: UN, type: artillery, formation: 1-marine, hex: 1610,
         cf: 3, back-cf: 2, pr: 5, ma: 10, range: 7, origin: stand-in}
      - {id: 4/11, side: UN, type: artillery, formation: 1-marine, hex: 1610,
         cf: 4, back-cf: 2, pr: 5, ma: 10, range: 9, origin: stand-in}
  - name: The ROK 1st Marine Regiment
    by: inchon
    after: 1
    units:
      - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 1610,
         cf: 4, back-cf: 2, pr: 3, ma: 10, origin: stand-in}
      - {id: 2/1K, side: UN, type: marine, formation: rok-marine, hex: 1610,
         cf: 4, back-cf: 2, pr: 3, ma: 10, origin: stand-in}
      - {id: 3/1K, side: UN, type: marine, formation: rok-marine, hex: 1610,
         cf: 4, back-cf: 2, pr: 3, ma: 10, origin: stand-in}
  - name: The Marines' armor and engineer group
    by: inchon
    after: 2
    units:
      - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 1610,
         cf: 3, back-cf: 2, pr: 5, ma: 12, origin: stand-in}
      - {id: B/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 1610,
         cf: 3, back-cf: 2, pr: 5, ma: 12, origin: stand-in}
      - {id: C/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 1610,
         cf: 3, back-cf: 2, pr: 5, ma: 12, origin: stand-in}
      - {id: 1Eng, side: UN, type: engineer, formation: 1-marine, hex: 1610,
         cf: 3, back-cf: 2, pr: 5, ma: 10, origin: stand-in}
  - name: The 32nd Infantry's group
    by: inchon
    after: 3
    units:
      - {id: 1/32, side: UN, type: infantry, formation: 7-infantry, hex: 1610,
         cf: 6, back-cf: 3, pr: 4, ma: 10, origin: stand-in}
      - {id: 2/32, side: UN, type: infantry, formation: 7-infantry, hex: 1610,
         cf: 6, back-cf: 3, pr: 4, ma: 10, origin: stand-in}
      - {id: 3/32, side: UN, type: infantry, formation: 7-infantry, hex: 1610,
         cf: 6, back-cf: 3, pr: 4, ma: 10, origin: stand-in}
      - {id: A/73, side: UN, type: armor, size: company, formation: 7-infantry, hex: 1610,
         cf: 3, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
      - {id: B/73, side: UN, type: armor, size: company, formation: 7-infantry, hex: 1610,
         cf: 3, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
      - {id: C/73, side: UN, type: armor, size: company, formation: 7-infantry, hex: 1610,
         cf: 3, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
      - {id: 13Eng, side: UN, type: engineer, formation: 7-infantry, hex: 1610,
         cf: 3, back-cf: 2, pr: 4, ma: 10, origin: stand-in}
      - {id: 31FA, side: UN, type: artillery, formation: 7-infantry, hex: 1610,
         cf: 4, back-cf: 2, pr: 4, ma: 10, range: 9, origin: stand-in}
      - {id: 96/5, side: UN, type: artillery, formation: 5-artillery, hex: 1610,
         cf: 4, back-cf: 2, pr: 4, ma: 10, range: 9, origin: stand-in}
  - name: The 31st Infantry's group
    by: inchon
    after: 4
    units:
      - {id: 1/31, side: UN, type: infantry, formation: 7-infantry, hex: 1610,
         cf: 6, back-cf: 3, pr: 4, ma: 10, origin: stand-in}
      - {id: 2/31, side: UN, type: infantry, formation: 7-infantry, hex: 1610,
         cf: 6, back-cf: 3, pr: 4, ma: 10, origin: stand-in}
      - {id: 3/31, side: UN, type: infantry, formation: 7-infantry, hex: 1610,
         cf: 6, back-cf: 3, pr: 4, ma: 10, origin: stand-in}
      - {id: 48FA, side: UN, type: artillery, formation: 7-infantry, hex: 1610,
         cf: 3, back-cf: 2, pr: 4, ma: 10, range: 7, origin: stand-in}
  - name: The 73rd Engineer Battalion
    by: inchon
    after: 5
    units:
      - {id: 73/19, side: UN, type: engineer, formation: 19-engineer, hex: 1610,
         cf: 3, back-cf: 2, pr: 3, ma: 10, origin: stand-in}
  - name: The 7th Marines' group
    by: inchon
    after: 6
    units:
      - {id: 1/7, side: UN, type: marine, formation: 1-marine, hex: 1610,
         cf: 7, back-cf: 4, pr: 5, ma: 10, origin: stand-in, inferred: [cf, pr]}
      - {id: 2/7, side: UN, type: marine, formation: 1-marine, hex: 1610,
         cf: 7, back-cf: 4, pr: 5, ma: 10, origin: stand-in, inferred: [cf, pr]}
      - {id: 3/7, side: UN, type: marine, formation: 1-marine, hex: 1610,
         cf: 7, back-cf: 4, pr: 5, ma: 10, origin: stand-in, inferred: [cf, pr]}
      - {id: 3/11, side: UN, type: artillery, formation: 1-marine, hex: 1610,
         cf: 3, back-cf: 2, pr: 5, ma: 10, range: 7, origin: stand-in}
  - name: The ROK 17th Regiment
    by: inchon
    after: 10
    units:
      - {id: 1/17C, side: UN, type: infantry, formation: rok-capital, hex: 1610,
         cf: 4, back-cf: 2, pr: 3, ma: 10, origin: stand-in}
      - {id: 2/17C, side: UN, type: infantry, formation: rok-capital, hex: 1610,
         cf: 4, back-cf: 2, pr: 3, ma: 10, origin: stand-in}
      - {id: 3/17C, side: UN, type: infantry, formation: rok-capital, hex: 1610,
         cf: 4, back-cf: 2, pr: 3, ma: 10, origin: stand-in}
  - name: The 185th Engineer Battalion
    by: inchon
    after: 11
    units:
      - {id: 185/19, side: UN, type: engineer, formation: 19-engineer, hex: 1610,
         cf: 3, back-cf: 2, pr: 3, ma: 10, origin: stand-in}
  - name: The 17th Infantry's group
    by: inchon
    after: 14
    units:
      - {id: 1/17, side: UN, type: infantry, formation: 7-infantry, hex: 1610,
         cf: 6, back-cf: 3, pr: 4, ma: 10, origin: stand-in}
      - {id: 2/17, side: UN, type: infantry, formation: 7-infantry, hex: 1610,
         cf: 6, back-cf: 3, pr: 4, ma: 10, origin: stand-in}
      - {id: 3/17, side: UN, type: infantry, formation: 7-infantry, hex: 1610,
         cf: 6, back-cf: 3, pr: 4, ma: 10, origin: stand-in}
      - {id: 92/5, side: UN, type: self-propelled-artillery, formation: 5-artillery, hex: 1610,
         cf: 4, back-cf: 2, pr: 4, ma: 12, range: 9, origin: stand-in}
  - name: The 87th Regiment
    by: edge
    turn: 4
    units:
      - {id: 1/87, side: NKPA, type: infantry, formation: 9-rifle, hex: 3428, reduced: true,
         cf: 3, back-cf: 5, pr: 3, ma: 8, origin: stand-in}
      - {id: 2/87, side: NKPA, type: infantry, formation: 9-rifle, hex: 3428, reduced: true,
         cf: 3, back-cf: 5, pr: 3, ma: 8, origin: stand-in}
      - {id: 3/87, side: NKPA, type: infantry, formation: 9-rifle, hex: 3428, reduced: true,
         cf: 3, back-cf: 5, pr: 3, ma: 8, origin: stand-in}
  - name: The 25th Brigade
    by: edge
    turn: 5
    units:
      - {id: 1/25, side: NKPA, type: infantry, formation: 25-brigade, hex: 3600,
         cf: 5, back-cf: 3, pr: 4, ma: 8, origin: stand-in}
      - {id: 2/25, side: NKPA, type: infantry, formation: 25-brigade, hex: 3600,
         cf: 5, back-cf: 3, pr: 4, ma: 8, origin: stand-in}
      - {id: 3/25, side: NKPA, type: infantry, formation: 25-brigade, hex: 3600,
         cf: 5, back-cf: 3, pr: 4, ma: 8, origin: stand-in}
      - {id: 4/25, side: NKPA, type: infantry, formation: 25-brigade, hex: 3600,
         cf: 5, back-cf: 3, pr: 4, ma: 8, origin: stand-in}
      - {id: MG/25, side: NKPA, type: machine-gun, formation: 25-brigade, hex: 3600,
         cf: 4, back-cf: 2, pr: 4, ma: 8, origin: stand-in}
      - {id: Eng/25, side: NKPA, type: engineer, formation: 25-brigade, hex: 3600,
         cf: 2, back-cf: 1, pr: 4, ma: 8, origin: stand-in}
      - {id: Art/25, side: NKPA, type: artillery, formation: 25-brigade, hex: 3600,
         cf: 3, back-cf: 2, pr: 4, ma: 6, range: 6, origin: stand-in}
      - {id: Mor/25, side: NKPA, type: mortar, formation: 25-brigade, hex: 3600,
         cf: 3, back-cf: 2, pr: 4, ma: 8, range: 3, origin: stand-in}
  - name: The 85th Regiment
    by: edge
    turn: 6
    units:
      - {id: 1/85, side: NKPA, type: infantry, formation: 9-rifle, hex: 3428, reduced: true,
         cf: 3, back-cf: 5, pr: 3, ma: 8, origin: stand-in}
      - {id: 2/85, side: NKPA, type: infantry, formation: 9-rifle, hex: 3428, reduced: true,
         cf: 3, back-cf: 5, pr: 3, ma: 8, origin: stand-in}
      - {id: 3/85, side: NKPA, type: infantry, formation: 9-rifle, hex: 3428, reduced: true,
         cf: 3, back-cf: 5, pr: 3, ma: 8, origin: stand-in}
  - name: The 78th Regiment
    by: edge
    turn: 8
    units:
      - {id: 1/78, side: NKPA, type: infantry, formation: 78-independent, hex: 2400,
         cf: 5, back-cf: 3, pr: 4, ma: 8, origin: stand-in}
      - {id: 2/78, side: NKPA, type: infantry, formation: 78-independent, hex: 2400,
         cf: 5, back-cf: 3, pr: 4, ma: 8, origin: stand-in}
      - {id: 3/78, side: NKPA, type: infantry, formation: 78-independent, hex: 2400,
         cf: 5, back-cf: 3, pr: 4, ma: 8, origin: stand-in}
  - name: The 107th Tank Regiment
    by: roll
    turn: 7
    units:
      - {id: 1/107, side: NKPA, type: armor, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
      - {id: 2/107, side: NKPA, type: armor, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
      - {id: 3/107, side: NKPA, type: armor, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
  - name: The 109th Tank Regiment
    by: roll
    turn: 7
    units:
      - {id: 1/109, side: NKPA, type: armor, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
      - {id: 2/109, side: NKPA, type: armor, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
      - {id: 3/109, side: NKPA, type: armor, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
  - name: The 203rd Tank Regiment
    by: roll
    turn: 7
    units:
      - {id: 1/203, side: NKPA, type: armor, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
      - {id: 2/203, side: NKPA, type: armor, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
      - {id: 3/203, side: NKPA, type: armor, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
  - name: The 206th Mechanized Regiment
    by: roll
    turn: 7
    units:
      - {id: 1/206, side: NKPA, type: mechanized-infantry, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
      - {id: 2/206, side: NKPA, type: mechanized-infantry, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
      - {id: 3/206, side: NKPA, type: mechanized-infantry, formation: 105-tank, hex: 3427,
         cf: 4, back-cf: 2, pr: 4, ma: 12, origin: stand-in}
  - name: The 308th Artillery Regiment
    by: roll
    turn: 7
    units:
      - {id: 1/308, side: NKPA, type: self-propelled-artillery, formation: 105-tank, hex: 3427,
         cf: 2, back-cf: 1, pr: 4, ma: 12, range: 5, origin: stand-in}
      - {id: 2/308, side: NKPA, type: self-propelled-artillery, formation: 105-tank, hex: 3427,
         cf: 2, back-cf: 1, pr: 4, ma: 12, range: 5, origin: stand-in}
      - {id: 3/308, side: NKPA, type: self-propelled-artillery, formation: 105-tank, hex: 3427,
         cf: 2, back-cf: 1, pr: 4, ma: 12, range: 5, origin: stand-in}
