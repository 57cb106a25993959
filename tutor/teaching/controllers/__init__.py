"""Controllers: what each activity shows, and what a click does to it. The interface only draws their screens."""
