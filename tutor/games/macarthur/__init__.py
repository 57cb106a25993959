"""Major Campaigns of General Douglas MacArthur: towns, roads, cards and handfuls of dice."""
