"""An automa's card on paper: one sheet that fits both A4 and Letter."""
