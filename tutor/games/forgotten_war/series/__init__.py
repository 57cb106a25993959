"""The Operational Combat Series rules, as far as our digest of them goes. They are cited as "OCS 9.8"."""
