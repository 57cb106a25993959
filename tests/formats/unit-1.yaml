format: 1
parts:
  - heading: 'Week 1: Inch’ŏn'
    lessons:
      - {path: inchon/05-zones-of-control.ipynb, title: Zones of control, about: The ring of hexes, minutes: 10}
      - {path: zones.ipynb, title: Zones}
