"""Question banks for a learning management system: Moodle XML, and QTI for Canvas."""
