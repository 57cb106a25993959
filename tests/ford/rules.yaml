rules:
  - {rule: 1.1, title: Costs, summary: A clear hex costs 1 and a rough hex 2., lesson: ford.ipynb, status: enforced}
  - {rule: 1.2, title: Paths, summary: A company moves through empty neighbouring hexes., lesson: ford.ipynb, status: enforced}
  - {rule: 2.1, title: Turns, summary: Blue and then Red moves each company once., lesson: ford.ipynb, status: enforced}
  - {rule: 2.2, title: Victory, summary: Blue wins by standing on the ford within four turns., lesson: ford.ipynb, status: enforced}
