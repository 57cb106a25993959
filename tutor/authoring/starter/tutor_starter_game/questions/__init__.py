"""What `tutor ask`, exercises and drills can ask. A question calls the rules, and decides nothing."""
