# The Forgotten War's rules in our own words: the booklet by its numbers, then the series rules as "OCS 9.8".
format: 1
game: forgotten-war
rules:
  - rule: "1.1"
    title: The maps
    summary: >-
      Three sheets cover Korea: A in the north, B in the middle and C in the south, and a hex is named by sheet, column
      and row. In the revised edition the railways in B32.09 do not join, the river at Yonghung reaches the sea, and
      P'ohang-dong is a 1 SP port.
    lesson: forgotten-war/01-map.ipynb
    status: explained
    because: It only corrects the printed maps. Our stand-in has the junction in B31.09 and the 1 SP port.

  - rule: "1.1a"
    title: Several kinds of terrain in a hex
    summary: >-
      The booklet leaves a hex of mixed terrain to the series rules. On our stand-in map each hex has one kind of
      ground, with perhaps a village or city on it, and the defender chooses which to fight in.
    lesson: forgotten-war/01-map.ipynb
    status: enforced

  - rule: "1.1b"
    title: Railways
    summary: >-
      All track is of one gauge, so a captured line needs no converting. The main line from P'yongyang through Seoul to
      Pusan is multi-track, which doubles what the Rail Cap can carry along it.
    lesson: forgotten-war/01-map.ipynb
    status: enforced

  - rule: "1.1c"
    title: Borders
    summary: >-
      The 38th Parallel, on sheet B, parts the two Koreas. China's border is on sheet A.
    lesson: forgotten-war/01-map.ipynb
    status: enforced

  - rule: "1.1d"
    title: Air Entry Points
    summary: >-
      A plane from Japan comes onto the map at a marked coastal hex, an Air Entry Point, and the number there is the
      range that it has used so far. It may not come on anywhere between them.
    lesson: forgotten-war/09-air-war.ipynb
    status: enforced

  - rule: "1.1e"
    title: Where ships come on
    summary: >-
      Ships that leave the Sea Box also start from an Air Entry Point (3.7a).
    lesson: forgotten-war/10-landings.ipynb
    status: enforced

  - rule: "1.1f"
    title: Turns are dates
    summary: >-
      A turn is known by its day, month and year. We play the 1st, 5th, 8th, 12th, 15th, 19th, 22nd, 26th and 29th of
      each month but for 29 February, which gives every printed turn total.
    lesson: forgotten-war/02-calendar-and-weather.ipynb
    status: enforced

  - rule: "1.1g"
    title: Lakes
    summary: >-
      Nothing crosses a lake hexside until it freezes. On the ice, a unit on foot may cross as its whole move; tracks
      and trucks still may not.
    lesson: forgotten-war/02-calendar-and-weather.ipynb
    status: enforced

  - rule: "1.1h"
    title: The way round the south coast
    summary: >-
      Ships other than landing craft keep to hexes that are all sea. C17.01 to C39.01 count as such, so that a fleet can
      sail from one coast to the other.
    lesson: forgotten-war/10-landings.ipynb
    status: enforced

  - rule: "1.1i"
    title: Impassable hexsides
    summary: >-
      Ground units cross an impassable hexside only where a road or railway does. It stops neither ships nor planes, nor
      the last step of a supply path that only has to end next door.
    lesson: forgotten-war/01-map.ipynb
    status: enforced

  - rule: "1.2"
    title: Weather
    summary: >-
      One die each turn gives Flight or No Flight, and in No Flight no plane flies a mission. No Flight comes on 1-3 in
      August, on a 1 from January to March, and otherwise on 1-2. Most scenarios fix their first turn's weather.
    lesson: forgotten-war/02-calendar-and-weather.ipynb
    status: enforced

  - rule: "1.2a"
    title: The freeze
    summary: >-
      Every river and lake is frozen from 1 December 1950, and thaws on 1 March 1951.
    lesson: forgotten-war/02-calendar-and-weather.ipynb
    status: enforced

  - rule: "1.3"
    title: Engineers
    summary: >-
      HQs are the only engineers, and a Chinese Army HQ is not one.
    lesson: forgotten-war/04-allies.ipynb
    status: enforced

  - rule: "1.4"
    title: Who plays whom
    summary: >-
      The Communist player has the North Koreans, the Chinese and the Soviet planes; the UN player has the South Koreans
      (ROK), the Americans, the Commonwealth and the other allies. The colour of a reserve marker, truck or wagon means
      nothing. Neither side may form Extenders.
    lesson: forgotten-war/04-allies.ipynb
    status: explained
    because: It says whose counters are whose, and takes away a series rule that we therefore never offer.

  - rule: "1.5"
    title: Victory Lines
    summary: >-
      Eight lines cross Korea, each with some marked hexes. A side controls a line when it was the last to enter every
      one of them; it need not stay there.
    lesson: forgotten-war/03-victory.ipynb
    status: enforced

  - rule: "1.5a"
    title: Automatic Victory
    summary: >-
      A side that controls all eight lines when the weather is rolled wins there and then.
    lesson: forgotten-war/03-victory.ipynb
    status: enforced

  - rule: "1.5b"
    title: Victory at the end
    summary: >-
      Your level is set by the farthest line that you control in the enemy's half, provided that you control all those
      behind it. Kansas, the Waist and the Neck give the UN a Minor, Major and Massive victory; Wonju, Taejon-Andong and
      Final Pusan do the same for the Communists. If neither side has one, it is a draw.
    lesson: forgotten-war/03-victory.ipynb
    status: enforced

  - rule: "1.6"
    title: Stopping in 1950
    summary: >-
      By agreement a campaign ends after the turn of 29 December 1950, and is judged in the usual way.
    lesson: forgotten-war/03-victory.ipynb
    status: enforced

  - rule: "1.7"
    title: No wrecking your own bases
    summary: >-
      You may not reduce your own air base or port to deny it to the enemy, so we refuse a nuclear strike (4.7) on one
      too. You may still barrage the enemy's (OCS 10.0c).
    lesson: forgotten-war/07-shipping.ipynb
    status: enforced

  - rule: "1.8"
    title: Campaigns on two sheets
    summary: >-
      Scenarios 5.10 and 5.11 may be played without sheet A, with the Communist sources of 2.10.
    lesson: forgotten-war/05-communist-supply.ipynb
    status: enforced

  - rule: "1.9"
    title: Repls as cargo
    summary: >-
      A Repl of either kind counts as half an RE on a train, ship or plane. Other units are measured as the series rules
      say.
    lesson: forgotten-war/07-shipping.ipynb
    status: enforced

  - rule: "1.10"
    title: The Pusan Perimeter Zone
    summary: >-
      In each Communist Supply Phase from 5 August to 29 September 1950, six whole divisions inside the zone keep it
      occupied, which earns +2 on the next initiative roll. With fewer it is abandoned for good, and the Communists use
      the No PPZ supply column until October; the UN then has September's shipping and rail. Up to 8 September, it also
      gets at once all that is due by that day, and makes its remaining FEC upgrades.
    lesson: forgotten-war/06-pusan-perimeter.ipynb
    status: enforced

  - rule: "2.1"
    title: No Communist Hip Shoots
    summary: >-
      Communist planes never make Hip Shoots.
    lesson: forgotten-war/09-air-war.ipynb
    status: enforced

  - rule: "2.2"
    title: Communist supply sources
    summary: >-
      The sources are Antung, Kuandian, Ji'an, Linjiang and Hoeryong. P'yongyang is another while a usable railway joins
      it to one of those. A port is never a Communist source.
    lesson: forgotten-war/05-communist-supply.ipynb
    status: enforced

  - rule: "2.3"
    title: North Koreans and Chinese
    summary: >-
      The two armies share their Repls, but help with supply, rebuilding and spotting runs one way: the Chinese can rely
      on North Korean spotters and can feed North Korean units, and not the reverse.
    lesson: forgotten-war/04-allies.ipynb
    status: enforced

  - rule: "2.3a"
    title: Communist Repls
    summary: >-
      One pool of Repls rebuilds North Koreans and Chinese alike.
    lesson: forgotten-war/08-replacements.ipynb
    status: enforced

  - rule: "2.3b"
    title: Whom a Communist HQ serves
    summary: >-
      A North Korean HQ supplies and rebuilds North Koreans alone. A Chinese HQ serves both armies, within the limits of
      2.9.
    lesson: forgotten-war/04-allies.ipynb
    status: enforced

  - rule: "2.3c"
    title: Communist spotters
    summary: >-
      North Korean fire needs a North Korean spotter. Any Communist unit may spot for Chinese or Soviet fire.
    lesson: forgotten-war/04-allies.ipynb
    status: enforced

  - rule: "2.4"
    title: Communist arrivals
    summary: >-
      North Korean ground units come on at any Communist source, and Chinese ones only at a source in China. Planes come
      to a base in China or, once the sanctuary has ended, to any base in trace supply.
    lesson: forgotten-war/08-replacements.ipynb
    status: enforced

  - rule: "2.4a"
    title: Communist Repls arrive
    summary: >-
      The Repls that the table gives are placed at any source. Two dice bring 1 Pax on 6-8, 2 Pax on 9-10, and 2 Pax and
      1 Eq on 11 or more; add 1 in 1951.
    lesson: forgotten-war/08-replacements.ipynb
    status: enforced

  - rule: "2.4b"
    title: Communist rebuilds with no HQ
    summary: >-
      North Koreans need no HQ to rebuild at any source. The Chinese need none at a source in China.
    lesson: forgotten-war/08-replacements.ipynb
    status: enforced

  - rule: "2.5"
    title: China enters the war
    summary: >-
      From 1 October 1950 the Communist player decides when China comes in. The longer the wait, the deeper into Korea
      the army may appear.
    lesson: forgotten-war/11-chinese-intervention.ipynb
    status: enforced

  - rule: "2.5a"
    title: The Intervention Force
    summary: >-
      The force is all that the Communist schedule lists from 15 to 26 October, North Koreans included. It may come on
      whole as early as 1 October, anywhere in China.
    lesson: forgotten-war/11-chinese-intervention.ipynb
    status: enforced

  - rule: "2.5b"
    title: Waiting
    summary: >-
      In each of his Reinforcement Phases the Communist player may put off China's entry. Every turn put off is worth
      one hex of infiltration, up to twenty on 8 December.
    lesson: forgotten-war/11-chinese-intervention.ipynb
    status: enforced

  - rule: "2.5c"
    title: Infiltration
    summary: >-
      On the turn of entry only, the force sets up as many hexes from China as it has waited turns. The count may not
      cross a prohibited hexside, or enter a hex that is wholly Open or holds a UN combat unit; zones do not matter. The
      empty hexes north of that distance pass to the Communists.
    lesson: forgotten-war/11-chinese-intervention.ipynb
    status: enforced

  - rule: "2.5d"
    title: The force grows while it waits
    summary: >-
      Chinese units that fall due during the wait join the force and infiltrate as far as the rest. Arriving supply may
      be set aside for it, but Repls and planes may not.
    lesson: forgotten-war/11-chinese-intervention.ipynb
    status: enforced

  - rule: "2.6"
    title: Communist initiative
    summary: >-
      Two things add 2 to the Communist initiative roll: pressing the Pusan Perimeter (2.6a), and China's entry while
      the UN is in the north (2.6b).
    lesson: forgotten-war/06-pusan-perimeter.ipynb
    status: enforced

  - rule: "2.6a"
    title: Initiative at the perimeter
    summary: >-
      The Communists add 2 to their initiative roll while they occupy the Pusan Perimeter Zone (1.10).
    lesson: forgotten-war/06-pusan-perimeter.ipynb
    status: enforced

  - rule: "2.6b"
    title: Initiative after China's entry
    summary: >-
      From China's entry to the end of 1950, the Communists add 2 to their initiative roll whenever the UN has a unit
      north of the 38th Parallel. We count any counter, even a dump or a plane.
    lesson: forgotten-war/11-chinese-intervention.ipynb
    status: enforced

  - rule: "2.7"
    title: Sanctuary
    summary: >-
      The war stops at China's border, on the ground (2.7a) and in the air (2.7b). Options can lift only the second.
    lesson: forgotten-war/09-air-war.ipynb
    status: enforced

  - rule: "2.7a"
    title: Sanctuary on the ground
    summary: >-
      UN units never enter, attack or barrage China, and one that has to retreat there is destroyed. Until China enters
      the war, a North Korean unit that crosses into it leaves the map and joins the Intervention Force, though new
      arrivals may start there and march south. Afterwards Communist units cross as they please.
    lesson: forgotten-war/11-chinese-intervention.ipynb
    status: enforced

  - rule: "2.7b"
    title: Sanctuary in the air
    summary: >-
      UN planes keep out of China. Communist planes there stay based there and only intercept, but their bases patrol
      out to 15 hexes, and pay to refit as usual. North Korea's first two air units are free of all this while they stay
      outside China.
    lesson: forgotten-war/09-air-war.ipynb
    status: enforced

  - rule: "2.8"
    title: Porters and wagons
    summary: >-
      Porters are captured and displaced as wagons are. The UN keeps the supply that it captures with either, but the
      porters or wagons are destroyed. Neither can be replaced.
    lesson: forgotten-war/05-communist-supply.ipynb
    status: enforced

  - rule: "2.9"
    title: Chinese HQs
    summary: >-
      A Chinese HQ throws supply to its own Army Group, to independent units and to North Koreans, but not to another
      Army Group. An Army Group HQ is an engineer, and an Army HQ is not.
    lesson: forgotten-war/04-allies.ipynb
    status: enforced

  - rule: "2.10"
    title: Communist sources without sheet A
    summary: >-
      P'yongyang and Yonghung stand in as North Korean sources, and B16.34, B19.34 and B24.34 as Chinese ones; rolled
      supply and Repls may come to any of the five. The Chinese rebuild in B16.34 with no HQ. Units listed in six hexes
      of sheet A start on sheet B instead, and the rest of that sheet's stay out.
    lesson: forgotten-war/05-communist-supply.ipynb
    status: enforced

  - rule: "3.1"
    title: UN air power
    summary: >-
      UN planes are better than usual at Trainbusting (3.1a), but few of them may Hip Shoot (3.1b).
    lesson: forgotten-war/09-air-war.ipynb
    status: enforced

  - rule: "3.1a"
    title: UN Trainbusting
    summary: >-
      Flak is rolled against a UN Trainbusting mission only if it has a modifier of +1 or more. The mission rolls twice,
      and two successes place a second marker within two hexes of the first.
    lesson: forgotten-war/09-air-war.ipynb
    status: enforced

  - rule: "3.1b"
    title: UN Hip Shoots
    summary: >-
      Only US Navy planes Hip Shoot, and only with a US Marine unit as their spotter.
    lesson: forgotten-war/09-air-war.ipynb
    status: enforced

  - rule: "3.2"
    title: UN supply sources
    summary: >-
      Every friendly port of 1 SP or more is a source, an LST port included, and so is Seoul while a usable railway
      joins it to another source. Japan supplies the units there. All new supply starts in Japan, with no roll: the
      limit is what the UN can carry over.
    lesson: forgotten-war/07-shipping.ipynb
    status: enforced

  - rule: "3.3"
    title: UN arrivals
    summary: >-
      ROK ground units come on at Pusan, or at Seoul if it is a source; the other ground units start in Japan. Planes
      come to any friendly base in trace supply, and ships to an all-sea hex or the Sea Box.
    lesson: forgotten-war/08-replacements.ipynb
    status: enforced

  - rule: "3.3a"
    title: ROK and UN Repls
    summary: >-
      One roll of two dice, with 1 added in 1951, gives both kinds. ROK Repls rebuild only ROK units, and are limited to
      the counters provided. UN Repls rebuild any unit of the side.
    lesson: forgotten-war/08-replacements.ipynb
    status: enforced

  - rule: "3.3b"
    title: UN rebuilds with no HQ
    summary: >-
      ROK units need no HQ to rebuild in Seoul or Pusan. The side's other units need none in Japan or Pusan.
    lesson: forgotten-war/08-replacements.ipynb
    status: enforced

  - rule: "3.4"
    title: ROK and UN together
    summary: >-
      An ROK HQ supplies and rebuilds only ROK units, and ROK fire needs an ROK spotter. US HQs serve the whole side,
      and anyone on it may spot for the other nations' fire.
    lesson: forgotten-war/04-allies.ipynb
    status: enforced

  - rule: "3.4a"
    title: Mixed stacks
    summary: >-
      A stack of ROK and other UN units must take its Action Rating from an ROK unit. In an attack from several hexes
      each stack is judged by itself, so one with no ROK unit may still lead. We read this to hold even when the ROK
      units stay out of the attack.
    lesson: forgotten-war/04-allies.ipynb
    status: enforced

  - rule: "3.5"
    title: Far East Command
    summary: >-
      The first US units arrive weak, and on a scheduled date each is swapped for its full-strength counter. The swap is
      free, happens wherever the unit is, even in the dead pile, and leaves its condition as it was. Until then an FEC
      regiment is rebuilt for 1 Pax.
    lesson: forgotten-war/08-replacements.ipynb
    status: enforced

  - rule: "3.6"
    title: Japan
    summary: >-
      Japan has supply without limit, is a source, and rebuilds units as if it had an HQ. Supply and most new UN units
      must be shipped or flown from there to Korea.
    lesson: forgotten-war/07-shipping.ipynb
    status: enforced

  - rule: "3.7"
    title: The Sea Box and shipping
    summary: >-
      Cargo goes between Japan, the Sea Box and UN ports by spending Shipping Points (3.7b). Landings start from the Sea
      Box (3.7a).
    lesson: forgotten-war/07-shipping.ipynb
    status: enforced

  - rule: "3.7a"
    title: The Sea Box
    summary: >-
      Cargo enters the Sea Box only by shipping, and leaves by shipping or in landing craft; there it is in supply, and
      neither fights nor is attacked. Ships leave by any Air Entry Point. Only LCs and LSTs may go back, and never in
      the phase in which they came out; we have them go back empty.
    lesson: forgotten-war/07-shipping.ipynb
    status: enforced

  - rule: "3.7b"
    title: Shipping Points
    summary: >-
      A point carries 1 SP from Japan to a UN port, or between the Sea Box and either, in the Movement Phase only, and
      is lost if unused. The UN has 2½ a turn to the end of August 1950 and 5 in September; from October it has 2½, or 4
      once China is fully in the war. Task Force Smith is ½ RE, which we halve as cargo like any unit on foot (OCS 4.7).
    lesson: forgotten-war/07-shipping.ipynb
    status: enforced

  - rule: "3.8"
    title: Landings
    summary: >-
      Only an LC or LST can put cargo on a coast with no friendly port. Two dice on the Amphibious Landing Table give
      Success, Mixed (the craft are lost, the cargo lands) or Failure (both are lost). An LST can be turned into a port,
      which is a supply source.
    lesson: forgotten-war/10-landings.ipynb
    status: enforced

  - rule: "3.8a"
    title: Loading landing craft
    summary: >-
      Craft load in the Sea Box and nowhere else, at no cost in movement. Their cargo must have been there when the
      Movement Phase began, so it is shipped there a turn ahead.
    lesson: forgotten-war/10-landings.ipynb
    status: enforced

  - rule: "3.8b"
    title: Keeping the enemy guessing
    summary: >-
      Players may agree to hide what is in the Sea Box. They may also roll each turn from 15 August 1950 for the landing
      craft and the Missouri, which all arrive on a 9 or more.
    lesson: forgotten-war/10-landings.ipynb
    status: enforced

  - rule: "3.9"
    title: Surface Action Groups
    summary: >-
      An SAG is a group of gunships that bombards the coast. The Missouri's is the only one unless 4.1 is in use.
    lesson: forgotten-war/10-landings.ipynb
    status: enforced

  - rule: "3.10"
    title: Carrier Groups
    summary: >-
      A CVG is a base for up to three air units, which must be US Navy or Commonwealth planes.
    lesson: forgotten-war/09-air-war.ipynb
    status: enforced

  - rule: "4.1"
    title: Supply Interdiction
    summary: >-
      The UN gets extra planes and ships, and may keep any in the Interdiction Box, changing them on the 1st and 15th of
      a month. The Communists roll on richer supply columns, but lose 1T for each 25 points of barrage strength in the
      box, rounded to the nearest. An abandoned perimeter costs them 4T more.
    lesson: forgotten-war/13-wider-war.ipynb
    status: enforced

  - rule: "4.2"
    title: Other ways for China to enter
    summary: >-
      In place of the Communist player's free choice, China may enter on the historical dates (4.2a) or by the dice
      (4.2b). Neither shifts the victory level.
    lesson: forgotten-war/11-chinese-intervention.ipynb
    status: enforced

  - rule: "4.2a"
    title: Historical intervention
    summary: >-
      The Chinese arrive on their scheduled dates, with no waiting and no infiltration.
    lesson: forgotten-war/11-chinese-intervention.ipynb
    status: enforced

  - rule: "4.2b"
    title: Variable intervention
    summary: >-
      From 1 October 1950, two dice are rolled each turn: a modified 10 lets the force set up in China, 11 within a die
      plus 4 hexes of it, and 12 within two dice plus 8. Add 1 from November and 1 for each chance passed up; take off 1
      if the perimeter was abandoned before 8 September, and 1 while a UN combat unit stands on its Sudden Death Line.
      Once, on passing up a chance, the Communists may send four HQs and twelve divisions ahead; by agreement, the roll may be secret.
    lesson: forgotten-war/11-chinese-intervention.ipynb
    status: enforced

  - rule: "4.3"
    title: No Sanctuary
    summary: >-
      The Communist player may end the air sanctuary at any time, which frees both sides' planes. His planes of 1951
      then all come on 5 January, or at once if that is past. Neither side then needs an engineer to improve an existing
      air base.
    lesson: forgotten-war/13-wider-war.ipynb
    status: enforced

  - rule: "4.4"
    title: Dedicated Air Support
    summary: >-
      In 1951 the UN may, twice a month, tie the fighters and tactical bombers of one base to one US division. They may
      then Hip Shoot, but barrage or Hip Shoot only what that division spots, and must return to that base.
    lesson: forgotten-war/13-wider-war.ipynb
    status: enforced

  - rule: "4.5"
    title: North Korean tanks rebuilt
    summary: >-
      Any Communist tank unit may be rebuilt, even one that is marked otherwise.
    lesson: forgotten-war/12-options.ipynb
    status: enforced

  - rule: "4.6"
    title: A bigger US Navy
    summary: >-
      The carrier Leyte and her three air units arrive on 29 September 1950.
    lesson: forgotten-war/12-options.ipynb
    status: enforced

  - rule: "4.7"
    title: Nuclear weapons
    summary: >-
      Once China has entered the war, the UN may take up ten nuclear strikes and ignore the air sanctuary. Without 4.1,
      the optional B-29s then arrive to carry them and do nothing else. The price depends on the Soviet response (4.7b).
    lesson: forgotten-war/13-wider-war.ipynb
    status: enforced

  - rule: "4.7a"
    title: A nuclear strike
    summary: >-
      A B-29 or Tu-4 carries one bomb, and if it survives to the target everything in that hex is destroyed, with no
      roll. For six turns whatever enters is destroyed too and no train passes, though trace supply does. After that the
      hex is under Trainbusting, against both sides, for good.
    lesson: forgotten-war/13-wider-war.ipynb
    status: enforced

  - rule: "4.7b"
    title: The Soviet response
    summary: >-
      The Communist player picks one of three. With no response, the UN loses unless it wins an Automatic Victory; full
      support (4.8) moves the result two levels towards the Communists. Soviet bombs bring 4.8, 4.6, four strikes and
      their bombers, and move it one level that way.
    lesson: forgotten-war/13-wider-war.ipynb
    status: enforced

  - rule: "4.8"
    title: Full Soviet support
    summary: >-
      North Korea starts with two more air units and another reserve marker, may rebuild its tanks, and gets 1 SP more
      each turn. Eight more air units arrive on 5 January 1951. The result moves one level towards the UN.
    lesson: forgotten-war/13-wider-war.ipynb
    status: enforced

  - rule: "4.9"
    title: The US is prepared
    summary: >-
      FEC units arrive at full strength, the 29th Regiment never comes, and the 5th takes the place of the 34th. The
      Leyte arrives as in 4.6. The result moves one level towards the Communists.
    lesson: forgotten-war/12-options.ipynb
    status: enforced

  - rule: "4.10"
    title: A wider air war
    summary: >-
      On 5 January 1951 options 4.3, 4.6 and 4.8 all take effect, and the UN gets five more air units, with no shift in
      the result. In a scenario that starts in 1951 the Communists add four levels of air base, and the UN two.
    lesson: forgotten-war/13-wider-war.ipynb
    status: enforced

  - rule: "4.11"
    title: Recruits from captured cities
    summary: >-
      Whoever captures Taejon, Taegu, P'yongyang or a hex of Seoul gets a Pax at once, at any friendly source, each time
      it happens. The UN's is an ROK Pax.
    lesson: forgotten-war/12-options.ipynb
    status: enforced

  - rule: "4.12"
    title: Victory Points
    summary: >-
      On the 1st and 15th of each month, a side's farthest line scores 1 point if Minor, 2 if Major and 3 if Massive.
      Only the difference is kept, and whoever leads at the end wins.
    lesson: forgotten-war/03-victory.ipynb
    status: enforced

  - rule: "4.13"
    title: The 105th without its truck
    summary: >-
      The 105th Armored Division has no Organic Truck. A dump of 1 SP is set up in its place.
    lesson: forgotten-war/12-options.ipynb
    status: enforced

  - rule: "4.14"
    title: Enhanced Transport
    summary: >-
      The limits on Strat Mode in the series option on transport apply to the Communists alone. Its Cloak of Night lets
      the UN ship through a port in an enemy zone, at four times the cost. Transport planes that have unloaded may take
      cargo on to their last base, and a drop in Very Close terrain takes 1 off its roll.
    lesson: forgotten-war/12-options.ipynb
    status: enforced

  - rule: "4.15"
    title: Higher ground
    summary: >-
      Low Hills are played as Hills, and Hills as Rough.
    lesson: forgotten-war/01-map.ipynb
    status: enforced

  - rule: "4.16"
    title: Limited Flight
    summary: >-
      After the weather die, two more dice turn the result into Limited Flight on 2-4, and turn Flight into it on 10-12
      as well. Planes then fly only in the Movement Phase, and make no Hip Shoots.
    lesson: forgotten-war/02-calendar-and-weather.ipynb
    status: enforced

  - rule: "4.17"
    title: No North Korean breakout
    summary: >-
      North Korean units may not use Breakout.
    lesson: forgotten-war/12-options.ipynb
    status: enforced

  - rule: "5.1"
    title: The Korean War
    summary: >-
      The whole first year on all three sheets: 109 turns from 26 June 1950, judged by the Victory Lines.
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.2"
    title: Invasion of South Korea
    summary: >-
      29 turns from 26 June 1950, on sheets B and C. The Communists need Seoul and Taejon at the end, or an Automatic
      Victory; the UN needs those two and Taegu.
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.3"
    title: On the Naktong
    summary: >-
      8 turns on sheet C, from the Communist half of 5 August 1950, with +2 on every Communist initiative roll. The
      Communists need Taegu and Masan, or an Automatic Victory; the UN needs those two and P'ohang-dong. The UN may not
      enter the Communist sources, C33.33 and C50.33.
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.4"
    title: Pusan Perimeter
    summary: >-
      The campaign from 5 August 1950: 97 turns on all three sheets, judged by the Victory Lines.
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.5"
    title: MacArthur's Triumph
    summary: >-
      4 turns on sheet B, from the UN half of 15 September 1950. The UN needs Seoul and Inchon, and the Communists need
      Seoul. UN supply comes from Inchon or an LST port.
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.6"
    title: Inchon
    summary: >-
      The campaign from the UN half of 15 September 1950: 85 turns on all three sheets, judged by the Victory Lines.
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.7"
    title: Chosin Reservoir
    summary: >-
      7 turns on sheet A, from the Communist half of 26 November 1950. The side that ends with both Hamhung and Hungnam
      wins.
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.8"
    title: Enter the Dragon!
    summary: >-
      9 turns on sheets A and B, from the Communist half of 26 November 1950. The Communists need P'yongyang and
      Hungnam; the UN needs P'yongyang and Wonsan.
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.9"
    title: The Chinese Intervene
    summary: >-
      The campaign from the Communist half of 26 November 1950: 64 turns on all three sheets, judged by the Victory
      Lines.
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.10"
    title: Ridgeway Duels for Korea
    summary: >-
      The campaign from 8 January 1951: 51 turns, judged by the Victory Lines. Sheet A may be left out (1.8).
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.11"
    title: CCF 4th Phase Offensive
    summary: >-
      The campaign from 12 February 1951: 41 turns, judged by the Victory Lines. Sheet A may be left out (1.8).
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.12"
    title: Operation Ripper
    summary: >-
      9 turns on sheet B, from 1 March 1951. The UN needs Seoul and Chunchon; the Communists need Chunchon and any one
      hex of Seoul.
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  - rule: "5.13"
    title: Chinese Spring Offensive
    summary: >-
      12 turns on sheet B, from 22 April 1951. The side that ends with both Seoul and Hoengsong wins.
    lesson: forgotten-war/scenarios.ipynb
    status: enforced

  # The series rules rest on an unofficial transcription of version 4.3, not checked against the printed rules.
  - rule: OCS 2.2
    title: The turn and the initiative
    summary: >-
      A turn is a weather roll, an initiative roll and two player-turns. Each side throws two dice, again if they tie,
      and the higher picks who plays first.
    lesson: forgotten-war/ocs-1-turn-and-modes.ipynb
    status: enforced

  - rule: OCS 2.3
    title: The phases of a player-turn
    summary: >-
      Refit, Reinforcement, Movement, Supply, Reaction, Combat, Exploitation and Clean Up, in that order. The opponent
      acts in Reaction. Clean Up removes your DG, Exploit and fuel markers, and the enemy's Trainbusting.
    lesson: forgotten-war/ocs-1-turn-and-modes.ipynb
    status: enforced

  - rule: OCS 3.1
    title: Reading a counter
    summary: >-
      The three numbers are strength, action rating and movement allowance; artillery has its barrage strength first,
      and an HQ shows throw range and allowance. A white allowance is Leg, a black one Truck and a red one Track.
    lesson: forgotten-war/ocs-1-turn-and-modes.ipynb
    status: enforced

  - rule: OCS 3.2
    title: Classes and formations
    summary: >-
      A yellow symbol is Armor, a red one Mech, and the rest Other. A strength in parentheses only defends. An
      independent unit has one step, and belongs to no division of several counters.
    lesson: forgotten-war/ocs-1-turn-and-modes.ipynb
    status: explained
    because: It names what is printed on a counter; the rules that use these words enforce them.

  - rule: OCS 3.3
    title: Non-combat units
    summary: >-
      Supply, Transport Points, ports, air bases and hedgehogs have no strength and no steps.
    lesson: forgotten-war/ocs-1-turn-and-modes.ipynb
    status: explained
    because: It is a definition; capture and stacking enforce it.

  - rule: OCS 4.2
    title: Rounding
    summary: >-
      Halves round up. Strengths and allowances keep their fractions, and only the odds and a barrage's total are
      rounded.
    lesson: forgotten-war/ocs-6-combat.ipynb
    status: explained
    because: It is arithmetic, shown as part of the odds and of each barrage.

  - rule: OCS 4.4
    title: Attack-capable units
    summary: >-
      A unit can attack if its strength is printed without parentheses, even as 0, and it is in neither Reserve nor
      Strat Mode.
    lesson: forgotten-war/ocs-6-combat.ipynb
    status: enforced

  - rule: OCS 4.5
    title: Zones of control
    summary: >-
      An attack-capable unit in Combat Mode that is not out of supply has a zone in all six neighbouring hexes, whatever
      the terrain. Leg and Track movement ignore zones.
    lesson: forgotten-war/ocs-2-movement.ipynb
    status: enforced

  - rule: OCS 4.5a
    title: What an enemy zone does
    summary: >-
      Unless negated, it stops Truck movement, and blocks Truck supply paths, trace by rail or port, and refits. Negated
      or not, it bars rail and sea cargo, rebuilds, entry in Strat Mode and changing to Reserve or Strat, and it
      punishes retreats.
    lesson: forgotten-war/ocs-2-movement.ipynb
    status: enforced

  - rule: OCS 4.5b
    title: Negating a zone
    summary: >-
      A friendly combat unit negates the enemy zone in its own hex, provided that it spends no more MP in that phase.
    lesson: forgotten-war/ocs-2-movement.ipynb
    status: enforced

  - rule: OCS 4.6
    title: Regimental equivalents
    summary: >-
      A company or Repl is ¼ RE, a battalion ½, and other one-step units 1. A multi-step unit has one RE for each step
      left.
    lesson: forgotten-war/ocs-2-movement.ipynb
    status: enforced

  - rule: OCS 4.7
    title: Units as cargo
    summary: >-
      One RE ships as 1 SP, or half that if its Move side has 1 to 6 Leg MP. A Transport Point counts its size, full or
      empty. Cargo uses one kind of transport in a phase.
    lesson: forgotten-war/ocs-5-hauling-supply.ipynb
    status: enforced

  - rule: OCS 4.8
    title: Stacking
    summary: >-
      A hex holds 10 RE of combat units, and any amount of supply and transport. The owner eliminates the excess when a
      segment or phase ends, Reinforcement apart. Enemy combat units bar entry, and other enemy pieces admit only
      attack-capable units.
    lesson: forgotten-war/ocs-2-movement.ipynb
    status: enforced

  - rule: OCS 4.9
    title: Hidden stacks
    summary: >-
      You see an enemy hex's hedgehog, its top Active plane and its top combat unit, which has a zone if any there has,
      but no lost steps or internal stocks. In a combat each side tells only its total, action rating and anti-tank
      level. The tutor shows every counter, to explain the odds, unless you switch on Hidden stacks.
    lesson: forgotten-war/ocs-2-movement.ipynb
    status: enforced

  - rule: OCS 5.2
    title: Modes
    summary: >-
      A unit is in one mode at a time. Combat and Move are the counter's two sides; Reserve, Strat, Exploitation and DG
      are markers.
    lesson: forgotten-war/ocs-1-turn-and-modes.ipynb
    status: enforced

  - rule: OCS 5.4
    title: Changing mode
    summary: >-
      A unit changes mode for no MP, as it starts to move in its own Movement Phase; a DG unit can only turn over. It
      may set up in any mode, but in Reserve or Strat only if no attack-capable enemy is next to it. Reserve markers are
      limited, and one covers a stack.
    lesson: forgotten-war/ocs-1-turn-and-modes.ipynb
    status: enforced

  - rule: OCS 5.5
    title: Combat Mode
    summary: >-
      The stronger and slower side of the counter, and the one with a zone of control.
    lesson: forgotten-war/ocs-1-turn-and-modes.ipynb
    status: enforced

  - rule: OCS 5.6
    title: Move Mode
    summary: >-
      The faster and weaker side, with no zone. Only units in Move Mode go by rail, sea or air.
    lesson: forgotten-war/ocs-1-turn-and-modes.ipynb
    status: enforced

  - rule: OCS 5.7
    title: Reserve Mode
    summary: >-
      A reserve has a quarter of its MP, defends at half, cannot attack, overrun or barrage, and cannot finish movement
      in a hedgehog. Released, it acts in Reaction with half its MP, or in Exploitation with all. Its marker stays on
      from turn to turn, but comes off at any combat result against it.
    lesson: forgotten-war/ocs-8-overruns-and-reserves.ipynb
    status: enforced

  - rule: OCS 5.8
    title: Strat Mode
    summary: >-
      Twice the Move side's MP, with strength and action rating 0. The unit must finish where it can trace supply,
      cannot eat off the map, and dies if it retreats into an enemy zone.
    lesson: forgotten-war/ocs-1-turn-and-modes.ipynb
    status: enforced

  - rule: OCS 5.9
    title: Exploitation Mode
    summary: >-
      A unit with an Exploit marker may act in the Exploitation Phase, with half its MP and its usual strength. It keeps
      any zone that it had.
    lesson: forgotten-war/ocs-8-overruns-and-reserves.ipynb
    status: enforced

  - rule: OCS 5.10
    title: Disorganized
    summary: >-
      DG halves strength, barrage and MP, takes 1 off the action rating, and bars overruns and Exploit markers. It comes
      from a table result, a retreat's second hex or a retreat into an enemy zone, and spreads to the whole hex. It
      lasts until the owner's Clean Up.
    lesson: forgotten-war/ocs-7-losses.ipynb
    status: enforced

  - rule: OCS 6.1
    title: Moving
    summary: >-
      Move one unit or stack at a time, to the end of its move; MP are not saved or shared. A unit with any allowance
      can always go one hex, but not by overrun or into prohibited terrain. A step is legal only if the step back would
      be.
    lesson: forgotten-war/ocs-2-movement.ipynb
    status: enforced

  - rule: OCS 6.2
    title: Terrain costs
    summary: >-
      Pay for the hex and the hexside, as Leg, Track or Truck; a mixed hex costs its dearest terrain. Along a road,
      track or railway, its cost replaces both, even through prohibited terrain.
    lesson: forgotten-war/ocs-2-movement.ipynb
    status: enforced

  - rule: OCS 7.0
    title: The Reaction Phase
    summary: >-
      After your supply and before your attacks, the opponent releases reserves to move half their MP, overrun and
      barrage. Its planes and ships act too. There are no regular attacks.
    lesson: forgotten-war/ocs-8-overruns-and-reserves.ipynb
    status: enforced

  - rule: OCS 8.0
    title: Overruns
    summary: >-
      An overrun is an attack on a neighbouring hex made during movement, with the usual combat supply. The stack may go
      on moving and overrunning unless it retreats.
    lesson: forgotten-war/ocs-8-overruns-and-reserves.ipynb
    status: enforced

  - rule: OCS 8.1
    title: Limits on overruns
    summary: >-
      The stack must have begun the phase together, have fuel if it needs it, and pay 3 MP; DG units cannot. The target
      must cost at most 3 MP to enter without roads or bridges. Winners must enter it, and earn no Exploit marker.
    lesson: forgotten-war/ocs-8-overruns-and-reserves.ipynb
    status: enforced

  - rule: OCS 9.1
    title: Attacks
    summary: >-
      Any neighbouring units that could move into a hex may attack it, and all combat units there defend. Nobody has to
      attack. In one segment a unit attacks once, and a hex is attacked once.
    lesson: forgotten-war/ocs-6-combat.ipynb
    status: enforced

  - rule: OCS 9.2
    title: The steps of a combat
    summary: >-
      Declare, pay supply, name lead units, pick terrain, find the odds, roll for surprise, roll on the table. Then come
      the attacker's result, the defender's, and the advance.
    lesson: forgotten-war/ocs-6-combat.ipynb
    status: explained
    because: It is the order in which the tutor takes the other combat rules.

  - rule: OCS 9.3
    title: The table's four lines
    summary: >-
      The defender's terrain picks the line of odds: Open, Close, Very Close or Extremely Close. The attackers' own
      hexes do not matter.
    lesson: forgotten-war/ocs-6-combat.ipynb
    status: explained
    because: The worksheet shows the line under OCS 9.4, where the defender picks it.

  - rule: OCS 9.4
    title: Terrain in combat
    summary: >-
      For each attacking stack the defender picks a terrain in its hex or the hexside crossed, never both. It also picks
      one hex terrain for itself, which sets the table's line. Multipliers go by class, and those in brackets apply only
      to attackers.
    lesson: forgotten-war/ocs-6-combat.ipynb
    status: enforced

  - rule: OCS 9.4e
    title: Anti-tank
    summary: >-
      An attacker's ×2 becomes ×1½ if the defence's anti-tank level is at least its own. Armor, Mech with a tank symbol,
      anti-tank and anti-aircraft units and hedgehogs are Heavy; other Mech is Light.
    lesson: forgotten-war/ocs-6-combat.ipynb
    status: enforced

  - rule: OCS 9.5
    title: Supply and strength
    summary: >-
      A unit with no combat supply cannot attack, and defends at half. Being out of supply halves it again, in attack or
      defence.
    lesson: forgotten-war/ocs-3-spending-supply.ipynb
    status: enforced

  - rule: OCS 9.6
    title: Lead units
    summary: >-
      Each side names one lead unit, the attacker first. The attacker's action rating less the defender's modifies both
      the surprise roll and the combat roll.
    lesson: forgotten-war/ocs-6-combat.ipynb
    status: enforced

  - rule: OCS 9.7
    title: The odds
    summary: >-
      Divide the larger strength by the smaller, and round, halves up. Use the best column on the line that does not
      exceed that.
    lesson: forgotten-war/ocs-6-combat.ipynb
    status: enforced

  - rule: OCS 9.8
    title: Surprise
    summary: >-
      Roll two dice, add the difference in action ratings, and take 1 off against a hedgehog. The attacker surprises on
      10 or more and the defender on 5 or less; in an overrun, on 9 and 6. Surprise shifts the odds by one die's worth
      of columns.
    lesson: forgotten-war/ocs-6-combat.ipynb
    status: enforced

  - rule: OCS 9.9
    title: The combat roll
    summary: >-
      Roll two dice, add the difference in action ratings, and take off the hedgehog's level. The table runs from 1 to
      15.
    lesson: forgotten-war/ocs-6-combat.ipynb
    status: enforced

  - rule: OCS 9.10
    title: Combat results
    summary: >-
      L is steps lost, and each o is an option: a step lost or a hex retreated. The attacker goes first. If it retreats,
      or has too few steps for its options, the defender may ignore its own options.
    lesson: forgotten-war/ocs-7-losses.ipynb
    status: enforced

  - rule: OCS 9.11
    title: Step losses
    summary: >-
      The lead unit takes the first loss, and no unit loses twice until all have lost once. A multi-step unit attacks at
      half once any step is gone, and defends at half once half are gone.
    lesson: forgotten-war/ocs-7-losses.ipynb
    status: enforced

  - rule: OCS 9.12
    title: Retreats and advances
    summary: >-
      Retreat with no MP or fuel, away from the enemy unless that costs more steps, and end the full distance from the
      start; the second hex brings DG. The path may wind round prohibited terrain and enemy units, which would
      eliminate. Attackers that did not retreat may advance into the emptied hex.
    lesson: forgotten-war/ocs-7-losses.ipynb
    status: enforced

  - rule: OCS 9.12e
    title: Retreating into a zone
    summary: >-
      Everyone in the hex becomes DG, even if friends were there. If a retreating unit was DG already, its stack also
      loses a step.
    lesson: forgotten-war/ocs-7-losses.ipynb
    status: enforced

  - rule: OCS 9.13
    title: Earning Exploit markers
    summary: >-
      A result such as e4 gives a marker to attackers with that action rating or better that are not DG. It takes a
      Combat Phase attack from one hex, or two that touch, with no retreat by the attacker.
    lesson: forgotten-war/ocs-8-overruns-and-reserves.ipynb
    status: enforced

  - rule: OCS 9.14
    title: Capture, and strength 0
    summary: >-
      An attack-capable unit that enters a hex rolls for its share of the supply and transport there; other supply on
      the ground is destroyed, and other transport flees. Ports, air bases and hedgehogs change hands. A side with
      strength 0 fights on the table's last or first column.
    lesson: forgotten-war/ocs-8-overruns-and-reserves.ipynb
    status: enforced

  - rule: OCS 9.14f
    title: Capturing an air base
    summary: >-
      The captor may use the base at once. In any weather, each plane there rolls two dice and loses a step on 6 or
      less, adding 2 if Active and 2 if the base fell to an advance after combat. It then flees, Inactive, to a base
      within twice its range, or is lost.
    lesson: forgotten-war/ocs-10-air-power.ipynb
    status: enforced

  - rule: OCS 10.0
    title: Barrages
    summary: >-
      Guns, planes or ships fire, never mixed, at whole strength. In a phase each fires once, and a hex is barraged
      once. A spotter is a friendly combat unit next to the target.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 10.0a
    title: Barrage shifts
    summary: >-
      Left: 1 for up to 1 RE, 1 for a hedgehog, 1 for Close or Very Close terrain, 2 for Extremely Close, 3 for no
      spotter or a strategic bomber. Right: 1, 2, 3 or 4 for over 3, 4, 5 or 6 RE, 3 for Strat Mode, 1 for planes within
      10 hexes of base. One division counts as 3 RE at most.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 10.0c
    title: Barrages on ports and air bases
    summary: >-
      A hex's one barrage may aim at its port or its air base instead of its troops: one die, no shifts and no spotter.
      A port takes hits, four at most. A base loses levels, down to 1, and the result may give each plane there a roll
      to lose a step.
    lesson: forgotten-war/ocs-10-air-power.ipynb
    status: enforced

  - rule: OCS 10.1
    title: Artillery fire
    summary: >-
      Range is in hexes, over any terrain. Guns pay the cost of their column before shifts, from one dump or one HQ, and
      never from internal stocks.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 11.0
    title: The Exploitation Phase
    summary: >-
      Released reserves and units with Exploit markers move, overrun, barrage and attack. Planes and ships act too, but
      no other ground unit does.
    lesson: forgotten-war/ocs-8-overruns-and-reserves.ipynb
    status: enforced

  - rule: OCS 12.1
    title: Supply points
    summary: >-
      Supply is counted in SP of four tokens (T) each. Any supply in a hex, loaded or not, is a dump.
    lesson: forgotten-war/ocs-3-spending-supply.ipynb
    status: explained
    because: It is a definition; the rules for drawing and paying enforce it.

  - rule: OCS 12.2
    title: Moving supply
    summary: >-
      A supply point uses one kind of transport in a phase, and is not loaded again once unloaded. It can be spent at
      once.
    lesson: forgotten-war/ocs-5-hauling-supply.ipynb
    status: enforced

  - rule: OCS 12.3
    title: Draw and throw
    summary: >-
      A unit draws from a dump within 5 Truck MP, and an HQ that can draw throws supply on, up to its throw range,
      though never to another HQ to throw again. An HQ that throws by Leg or Track draws that way too, and any path may
      stop one hex short. Enemy combat units block every path, and un-negated zones block Truck paths.
    lesson: forgotten-war/ocs-3-spending-supply.ipynb
    status: enforced

  - rule: OCS 12.4
    title: Combat supply
    summary: >-
      An attacker pays 1T for each step. A defender pays 2T in all, or 1T for 1 RE or less, and may withhold it.
    lesson: forgotten-war/ocs-3-spending-supply.ipynb
    status: enforced

  - rule: OCS 12.5
    title: Fuel
    summary: >-
      A combat unit needs fuel to spend Track or Truck MP: 1T for one phase. Or 1 SP fuels a formation, or an HQ and the
      independent units that start in its range, until your Clean Up. Regular attacks, defence, barrages, retreats and
      advances need none.
    lesson: forgotten-war/ocs-3-spending-supply.ipynb
    status: enforced

  - rule: OCS 12.6
    title: Trace supply
    summary: >-
      In your Supply Phase each combat unit needs a draw or throw path to a supply source or a detrainable hex. It costs
      nothing. A formation traces through one HQ or source.
    lesson: forgotten-war/ocs-4-trace-supply.ipynb
    status: enforced

  - rule: OCS 12.6c
    title: Eating off the map
    summary: >-
      Units that cannot trace may eat supply that they can draw or be thrown, at 1T for each 2 RE, rounded up. They need
      not.
    lesson: forgotten-war/ocs-4-trace-supply.ipynb
    status: enforced

  - rule: OCS 12.7
    title: Extenders
    summary: >-
      In other games of the series, five Transport Points can become a link for trace supply.
    lesson: forgotten-war/ocs-4-trace-supply.ipynb
    status: explained
    because: This game has none (1.4).

  - rule: OCS 12.8
    title: Out of supply, and attrition
    summary: >-
      A unit that neither traces nor eats is out of supply: half strength and no zone, until a later Supply Phase
      supplies it. Each such stack rolls for attrition at once, and every turn, on its best action rating, and its owner
      takes the losses from any of its units. Five or more steps add 3 to the roll.
    lesson: forgotten-war/ocs-4-trace-supply.ipynb
    status: enforced

  - rule: OCS 12.8e
    title: Breakout
    summary: >-
      As its Movement Phase opens, a unit that cannot trace rolls a die: 1 to 4 eliminates it, and 5 or 6 brings it back
      a die's worth of turns later. It needs a route to a friend in trace supply, and such a friend within 15 hexes. On
      its first turn without trace it needs neither, and adds 1.
    lesson: forgotten-war/ocs-4-trace-supply.ipynb
    status: enforced

  - rule: OCS 12.10
    title: Internal stocks
    summary: >-
      Each counter carries supply for two combats, marked Low and then Exhausted, for use only when too little SP is in
      reach; an Organic Truck's may be spared. They must be refilled in the Supply Phase, at 2T a level, for each RE of
      a multi-step unit. Supply in reach is used up even if it is too little.
    lesson: forgotten-war/ocs-3-spending-supply.ipynb
    status: enforced

  - rule: OCS 12.11
    title: Blowing a dump
    summary: >-
      In any of your Movement Segments, pick an amount of the supply in a hex, loaded or not, and roll a die. A 1
      destroys a quarter, 2 or 3 half, 4 or 5 three quarters, and 6 all. A hex has one try in a phase.
    lesson: forgotten-war/ocs-5-hauling-supply.ipynb
    status: enforced

  - rule: OCS 13.1
    title: Headquarters
    summary: >-
      An HQ is 1 RE with action rating 0, and only defends: at 5 in Combat Mode, at 1 in Move Mode. It throws farther in
      Combat Mode, and still works when DG. Nationality limits whom it serves (2.3b, 2.9, 3.4).
    lesson: forgotten-war/ocs-3-spending-supply.ipynb
    status: enforced

  - rule: OCS 13.2
    title: Transport Points
    summary: >-
      A point of trucks or wagons carries 1 SP, needs no fuel or trace, and splits or combines for nothing. Loading or
      unloading costs a tenth of its MP, and it unloads only at a friendly combat unit, port, air base or dump. An
      Organic Truck supplies only its own formation, and never unloads.
    lesson: forgotten-war/ocs-5-hauling-supply.ipynb
    status: enforced

  - rule: OCS 13.3
    title: Railways
    summary: >-
      Each point of Rail Cap takes 1 SP of cargo any distance between detrainable hexes, clear of the enemy and its
      zones. A wholly multi-track trip costs half, and one through Trainbusting double. Units go in Move Mode, with up
      to half their MP before and none after.
    lesson: forgotten-war/ocs-5-hauling-supply.ipynb
    status: enforced

  - rule: OCS 13.3c
    title: Detrainable hexes
    summary: >-
      A rail hex that you control is detrainable if it has a village, city, port or engineer HQ, and clear rails to a
      supply source. A negated zone lets trace through, but never cargo.
    lesson: forgotten-war/ocs-4-trace-supply.ipynb
    status: enforced

  - rule: OCS 13.4
    title: Artillery
    summary: >-
      Artillery cannot attack, and defends with a strength of 1. It may move and fire in one phase.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 13.5
    title: Repls and rebuilds
    summary: >-
      In your Reinforcement Phase, Pax and Eq Repls buy back steps at the Rebuild Chart's prices; one Eq restores a
      truck, or two steps of aircraft. They must be in one hex, outside enemy zones, within 2 hexes of an HQ in Combat
      Mode. A dead unit comes back in their hex, and a reduced one must be there.
    lesson: forgotten-war/ocs-7-losses.ipynb
    status: enforced

  - rule: OCS 13.6
    title: Reinforcements
    summary: >-
      Reinforcements cannot be put off. They arrive in any voluntary mode, and may overstack or enter an enemy zone. A
      port takes them only up to its capacity, and not at all in an enemy zone.
    lesson: forgotten-war/07-shipping.ipynb
    status: explained
    because: The booklet's rules for arrivals (2.4, 3.3) put it into effect.

  - rule: OCS 13.7
    title: Formation markers
    summary: >-
      A marker may stand on the map for a division's stack, and its back shows that the division is fuelled.
    lesson: forgotten-war/ocs-3-spending-supply.ipynb
    status: explained
    because: The tutor shows the counters themselves, each with its own Fuel badge.

  - rule: OCS 13.8
    title: Engineers
    summary: >-
      An HQ in Combat Mode is an engineer, unless it is a Chinese Army HQ (1.3). Friends and supply paths cross minor
      rivers into or out of its hex for nothing, though that is no help in combat. If it stays still it does one
      building job within 2 hexes.
    lesson: forgotten-war/ocs-5-hauling-supply.ipynb
    status: enforced

  - rule: OCS 13.9
    title: Consolidation
    summary: >-
      In your Reinforcement Phase, two multi-step units with the same values, in one hex, may become one; any steps over
      are lost. A unit may also take the place of its dead twin in another formation; in neither case may any be DG, Low or
      Exhausted. Two reduced planes of one type and state at one base may combine in any phase.
    lesson: forgotten-war/ocs-7-losses.ipynb
    status: enforced

  - rule: OCS 14.1
    title: Planes
    summary: >-
      A plane has two steps. An Active one flies one mission in its side's Movement, Reaction or Exploitation Phase, and
      then normally turns Inactive at any friendly base within range of the target; one that aborts over a friendly base
      lands there. Strategic bombers count as unspotted, and never hip shoot.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 14.2
    title: Air missions
    summary: >-
      Up to four planes, from any bases, fly together to a hex in range. Air combat comes first, then interception,
      flak, the mission and the return. A base keeps at most 4 planes Active, plus its level, and any number Inactive.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 14.3
    title: Air combat
    summary: >-
      Each side may first abort all its planes but one; then one pair fights at a time: two dice, plus the attacker's
      rating, less the defender's. The attacker aborts on 6 or less, both on 7, and the defender on 8 or more; on one more die of 5 or 6, each that aborts loses a step. A rating in parentheses never attacks, and the winners may abort
      afterwards.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 14.4
    title: Flak
    summary: >-
      Barrages, hip shoots and Trainbusting always meet flak; cargo flights and transfers only in a patrol zone; sweeps
      never. It takes a step on two dice of 11 or more, adding 1 for three or more planes, 1 for an HQ, the air base's
      level and ships' flak; in a patrol zone add 1 if escorted or 2 if not, and 1 more for Trainbusting. A die picks
      the plane, and cargo that no longer fits is lost.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 14.5
    title: Patrol zones
    summary: >-
      An air base with an Active fighter patrols 10 hexes, and one fighter may intercept any mission there but a sweep.
      If it wins it stays Active, and may intercept again.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 14.6
    title: Fighter sweeps
    summary: >-
      During movement, fighters fly to a hex with Active enemy planes and fight them. They meet no flak or interception,
      and end Inactive, win or lose. A hex may be swept any number of times.
    lesson: forgotten-war/ocs-10-air-power.ipynb
    status: enforced

  - rule: OCS 14.7
    title: Air barrages and hip shoots
    summary: >-
      Planes use the Barrage Table, and pay no supply. A hip shoot is a barrage by one plane during movement, which
      needs a spotter and may be repeated against a hex. Only US Navy planes with a Marine spotter may make one (3.1b).
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 14.8
    title: Trainbusting
    summary: >-
      A marker needs a die of 6 at strength 2, 5 or more at 3 or 4, and 4 or more at 5 or over. In its hex and the six
      around, the enemy pays 1 MP more a hex (Leg only in the marker's own) and double Rail Cap. It lasts until the
      victim's Clean Up.
    lesson: forgotten-war/09-air-war.ipynb
    status: enforced

  - rule: OCS 14.9
    title: Air transport
    summary: >-
      Transports carry supply, and units in Move Mode with up to 10 Leg MP, which may also spend half their MP; at half range they lift double. A base unloads 2T for each level in a segment. A plane that stays there, Inactive, is free
      of that limit, and may fly twice its range.
    lesson: forgotten-war/ocs-11-air-cargo.ipynb
    status: enforced

  - rule: OCS 14.10
    title: Air drops
    summary: >-
      Transports may drop supply anywhere in range, but paratroops jump only in the Movement Phase, on a hex and turn
      planned before the game or at least two turns ahead, and need no trace that turn. Each unit or token needs 5 on
      two dice, or is lost: 1 more if no friend held the hex as the phase began, and 1 more unless it is open, a village
      or an air base. All that lands on enemy troops is lost.
    lesson: forgotten-war/ocs-11-air-cargo.ipynb
    status: enforced

  - rule: OCS 14.11
    title: Changing base
    summary: >-
      During movement a plane may fly to another base at up to twice its range, and arrives Inactive. A fighter that
      flies no more than its range stays Active.
    lesson: forgotten-war/ocs-10-air-power.ipynb
    status: enforced

  - rule: OCS 15.1
    title: Refitting
    summary: >-
      In your Refit Phase, in any weather, 1T at an air base makes two planes Active for each of its levels. A base in
      an enemy zone needs a friendly combat unit in its hex.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 15.3
    title: Building air bases
    summary: >-
      An engineer adds one level a turn for 1 SP, up to level 3.
    lesson: forgotten-war/ocs-5-hauling-supply.ipynb
    status: enforced

  - rule: OCS 16.0
    title: Hedgehogs
    summary: >-
      2 SP dig one level a turn, up to 4, by an engineer or by 1 RE in Combat Mode that stays in the hex; either can
      lower one for nothing. The level comes off the attacker's combat roll. Any hedgehog also takes 1 off surprise, is
      Heavy anti-tank, and shifts a barrage one column left.
    lesson: forgotten-war/ocs-5-hauling-supply.ipynb
    status: enforced

  - rule: OCS 18.1
    title: Ships
    summary: >-
      Ships need no supply, and sail 20 hexes in each of their Movement Segments, or 10 if slow or landing craft. They
      keep to all-sea hexes; landing craft may use the coast. DG changes none of a ship's values.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 18.2
    title: Carriers
    summary: >-
      A carrier is a moving air base for as many planes as it shows. It refits them all for nothing, or two if it is
      damaged, and they sink with it.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 18.3
    title: Naval gunfire
    summary: >-
      A ship shells the land once a turn, for nothing. Its results are weaker: a half step becomes DG, 1 becomes a half,
      and 2 becomes 1.
    lesson: forgotten-war/ocs-9-barrage.ipynb
    status: enforced

  - rule: OCS 18.3c
    title: Barrages on ships
    summary: >-
      Planes other than strategic bombers may attack ships, each plane at one ship, or at all the landing craft in the
      hex. Their strength is doubled and divided by the target's protection, and only a near base shifts the column. A
      hex may be attacked again and again, but each ship only once in a phase.
    lesson: forgotten-war/10-landings.ipynb
    status: enforced

  - rule: OCS 18.3d
    title: Damage to ships
    summary: >-
      One hit damages a ship for good, and a second sinks it. A hit on landing craft sinks one point, picked at random
      like the cargo that no longer fits, and leaves an LST as plain craft. Any hit also brings a DG result, and a DG on
      a ship that is DG already is a hit.
    lesson: forgotten-war/10-landings.ipynb
    status: enforced

  - rule: OCS 18.4
    title: Landing craft
    summary: >-
      Landing craft carry their printed capacity. An LST on a coast with no port can become a permanent 1 SP port, by a
      landing roll that puts its troops ashore but not its supply. The port works from the next phase, and is destroyed
      only if an attack-capable enemy enters.
    lesson: forgotten-war/10-landings.ipynb
    status: enforced

  - rule: OCS 18.5
    title: Landings
    summary: >-
      Where no enemy combat unit stands, craft land troops by a roll for each 3 RE, in as few rolls as can be, made in the Movement Phase, once every craft has moved; after the last, the troops have half their MP and no
      fuel to pay. Supply and transport land only within a friendly port's capacity, which takes no roll, allows no move
      afterwards, and may be done in Reaction and Exploitation too.
    lesson: forgotten-war/10-landings.ipynb
    status: enforced

  - rule: OCS 18.6
    title: Beach assaults
    summary: >-
      One stack of up to 3 RE in Combat Mode attacks from its craft in the Combat Phase, and may be halved. It takes its
      options as losses, and is destroyed with its craft unless it clears the hex. The defender may give up its units to
      force a landing roll instead, and a hex that a barrage has emptied is rolled for too.
    lesson: forgotten-war/10-landings.ipynb
    status: enforced

  - rule: OCS 19.0
    title: Ports
    summary: >-
      A port's capacity covers all loading and unloading in a phase, and is nothing in an enemy zone. One combat unit
      that is too large may be shipped if it has the port to itself. Each hit, up to four, takes off a fifth, rounded to
      the nearest token; an engineer mends one a turn for 1 SP, and a port under 1 SP is no supply source.
    lesson: forgotten-war/ocs-5-hauling-supply.ipynb
    status: enforced

  - rule: OCS 20.0
    title: Breakdown regiments
    summary: >-
      A multi-step unit of the Other class may shed steps, never its last, as it starts to move, advance or retreat.
      Each becomes a one-step regiment with no better action rating. A reduced unit takes back matching regiments in its
      hex when a phase ends.
    lesson: forgotten-war/ocs-7-losses.ipynb
    status: enforced
