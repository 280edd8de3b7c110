"""The steps in which an owner checks our board against the box. Each tap is a correction to the components."""

from emptychair.games.tokaido.companion.survey import marks, stations, tracks
from emptychair.kit.forms import Screen

# Routes come before starting places, since Automa must start on her routes.
STEPS = (
    Screen("stations", "Stations", stations.write),
    Screen("town", "The painted town", marks.town),
    Screen("areas", "The coin areas", marks.areas),
    Screen("merchant", "Her Merchant’s route", marks.merchant_route),
    Screen("artist", "Her Artist’s route", marks.artist_route),
    Screen("starts", "Starting places", marks.starts),
    Screen("tracks", "Her rank tracks", tracks.write),
)
