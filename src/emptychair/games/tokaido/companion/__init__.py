"""For play beside the box: the checklist, the entry pad, fixes, the score pad, the survey and light mode."""
