"""The Operational Combat Series rules, as far as our digest of them goes. They are cited as "OCS 9.8".

Each module names the sections that it holds. Where a booklet may have its say, a part gives the series' own answer,
and `variants/booklet.py` changes it.
"""
