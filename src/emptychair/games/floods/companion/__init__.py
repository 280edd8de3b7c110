"""For play beside the box: the checklist, fixes and the score pad."""
