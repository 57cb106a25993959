"""The Operational Combat Series rules, version 4.3. They are cited as "OCS 9.8".

Each module names the sections that it holds. Where a booklet may have its say, a part gives the series' own answer,
and `variants/booklet.py` changes it.
"""
