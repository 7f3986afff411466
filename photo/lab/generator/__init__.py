"""Made-up photos whose truth is known. `scene.photograph` is the way in.

`puzzle` chooses labels. `marks`, `tabs` and `faces` draw the cards, `table` their surroundings, and `camera` the light.
"""
