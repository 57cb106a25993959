"""What Classic adds to the Deluxe coursework."""
