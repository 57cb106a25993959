format: 1
game: forgotten-war
title: A landing near Inchon
side: UN
phase: movement
phases: 1
date: 1950-09-15
rolls: false
map:
  corners: [B01.01, B08.06]
  terrain: {sea: [B01.01-B04.06], hills: [B05.02, B06.02, B07.01-B08.02], rough: [B05.01, B06.01], low-hills: [B07.05, B08.05]}
  routes: {road: [[B05.04, B06.04, B07.04, B08.04]]}
  places: {aep: [B02.03], sea-box: [B01.01], japan-box: [B01.06], minor-city: [B05.04], port-1sp: [B05.04]}
  labels: {B05.04: Inchon}
control: {Communist: [B05.04]}
units:
  - {id: NK 18, side: Communist, hex: B06.03, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: LC, side: UN, box: sea, nation: usn, type: landing-craft, points: 1}
  - {id: 5/1Mar, side: UN, box: sea, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 9/2, side: UN, box: japan, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
script:
  - say: Only **landing craft** (LC) and **LSTs** can put troops on a coast with no friendly port (3.8). They load in the Sea Box and nowhere else.
    hexes: [B01.01]
  - predict: The 9th Regiment is shipped from Japan to the Sea Box. Must it wait a turn to board the craft?
    options:
      - {text: "Yes", right: true}
      - {text: "No, it boards at once", because: It has only just got there.}
    say: Cargo must **begin the phase** in the Sea Box (3.8a). A landing is prepared a turn ahead.
    play: [{do: ship, units: [9/2], hexes: [B01.01]}, {do: put-to-sea, units: [9/2], hexes: [B02.03]}]
    refused: true
  - say: The Marines were there already. They load, and the craft appear at an **Air Entry Point** (1.1e), for no Shipping Points.
    play: [{do: put-to-sea, units: [5/1Mar], hexes: [B02.03]}]
  - say: The craft sail to an empty, open beach. The enemy next door gives **−2**, and an all-Marine load **+1**. The worksheet has the chances.
    play: [{do: move, units: [LC], hexes: [B03.03, B04.03, B05.03]}, {do: land, units: [LC]}]
  - predict: An open beach is a Success on 5 or more. The dice show 5. What happens?
    options:
      - {text: Success, because: Apply the modifiers first.}
      - {text: Mixed, right: true}
      - {text: Failure, because: That takes a modified 2 or less here.}
    say: "5 − 1 is 4: **Mixed**. The Marines get ashore, but the craft are lost. On a Failure, both would have been."
    play: [{roll: 5}, next]
