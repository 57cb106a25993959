"""Pure rulings, a module for each section of the rulebook. No offers, marks or prompts."""
