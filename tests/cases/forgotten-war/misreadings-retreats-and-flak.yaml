format: 1
game: forgotten-war
title: Retreats and flak, where a misreading gives another answer. Each value is worked from the rules.
map:
  corners: [B01.01, B40.06]
  places: {china: [B40.01-B40.06]}
markers: {air-base-1: [B20.03, B27.05, B22.05, B40.03, B18.01]}
control: {Communist: [B40.03, B18.01]}
units:
  - {id: free, side: UN, hex: B01.02}
  - {id: pursuer, side: Communist, hex: B01.01}
  - {id: hemmed, side: UN, hex: B07.02, steps: 3}
  - {id: shaken, side: UN, hex: B07.02, steps: 3, marker: dg}
  - {id: friend, side: UN, hex: B07.03}
  - {id: victor, side: Communist, hex: B07.01}
  - {id: west, side: Communist, hex: B06.02}
  - {id: east, side: Communist, hex: B08.02}
  - {id: bomber, side: UN, nation: usaf, hex: B20.03, type: aircraft, role: tactical, strength: 10, range: 90, defence-only: true}
  - {id: bomber 2, side: UN, nation: usaf, hex: B20.03, type: aircraft, role: tactical, strength: 10, range: 90, defence-only: true}
  - {id: escort, side: UN, nation: usaf, hex: B20.03, type: aircraft, role: fighter, air: 4, strength: 5, range: 90}
  - {id: MiG, side: Communist, hex: B40.03, type: aircraft, role: fighter, air: 7, range: 60}
  - {id: grounded, side: Communist, hex: B18.01, type: aircraft, role: fighter, range: 60, active: false}
  - {id: staff, side: Communist, hex: B22.02, type: hq}
  - {id: column, side: Communist, hex: B27.03}
questions:
  # One hex does no harm, and the second disorganizes.
  - {ask: retreat, unit: free, path: [B01.03], expect: {dg: false}}
  - {ask: retreat, unit: free, path: [B01.03, B01.04], expect: {dg: true, steps: 0}}
  # B02.01 touches the pursuer, so it is no farther off.
  - {ask: retreat, unit: free, path: [B02.01], expect: {legal: false, cites: OCS 9.12c}}
  # B07.03 is in two zones, whatever friend stands there.
  - {ask: retreat, unit: hemmed, path: [B07.03], foes: [B07.01], expect: {legal: true, dg: true, steps: 0}}
  - {ask: retreat, unit: shaken, path: [B07.03], foes: [B07.01], expect: {legal: true, steps: 1}}
  # 18 hexes from the MiG, and the near fighter is Inactive: 1 for the HQ, and 1 for three planes.
  - {ask: flak, units: [bomber], target: B22.02, expect: {drm: 1}}
  - {ask: flak, units: [bomber, bomber 2, escort], target: B22.02, expect: {drm: 2}}
  # 13 hexes from the MiG, which patrols 15 from China.
  - {ask: flak, units: [bomber], target: B27.03, expect: {drm: 2}}
  - {ask: flak, units: [bomber, escort], target: B27.03, expect: {drm: 1}}
  - {ask: flak, units: [bomber], target: B27.05, mission: transfer, expect: {rolled: true}}
  - {ask: flak, units: [bomber], target: B22.05, mission: transfer, expect: {rolled: false}}
  # The MiG adds 7 less 4.
  - {ask: air-combat, attacker: MiG, defender: escort, roll: 4, expect: {aborts: both}}
  - {ask: air-combat, attacker: MiG, defender: escort, roll: 5, expect: {aborts: defender}}
  - {ask: air-combat, attacker: escort, defender: MiG, roll: 9, expect: {aborts: attacker}}
