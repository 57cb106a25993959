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
    because: It lists corrections to the printed maps, and ours is a stand-in.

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
    status: enforced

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
      You may not reduce your own air base or port to deny it to the enemy. The booklet still lets you barrage the
      enemy's, but we lack the table for that.
    lesson: forgotten-war/07-shipping.ipynb
    status: enforced

  - rule: "1.8"
    title: Campaigns on two sheets
    summary: >-
      Scenarios 5.10 and 5.11 may be played without sheet A, with the Communist sources of 2.10.
    lesson: forgotten-war/05-communist-supply.ipynb
    status: enforced

  - rule: "1.9"
    title: Repls travel light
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
      the No PPZ supply column until October. The UN then has September's shipping and rail, gets at once all that is
      due up to 8 September, and makes its remaining FEC upgrades.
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
      north of the 38th Parallel.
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
      each stack is judged by itself, so one with no ROK unit may still lead.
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
      the phase in which they came out.
    lesson: forgotten-war/07-shipping.ipynb
    status: enforced

  - rule: "3.7b"
    title: Shipping Points
    summary: >-
      A point carries 1 SP from Japan to a UN port, or between the Sea Box and either, in the Movement Phase only, and
      is lost if unused. The UN has 2½ a turn until August 1950 and 5 in September. From October it has 2½, or 4 once
      China is fully in the war.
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
      Once, on passing up a chance, the Communists may send four HQs and twelve divisions ahead.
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
      the UN ship through a port in an enemy zone, at four times the cost.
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
