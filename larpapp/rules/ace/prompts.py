"""Openings and questions for a Director who is stuck."""

OPENINGS = {
    "The last zeppelin": (
        "The last zeppelin out of the city left its mast an hour early, with the ladder still "
        "down. Below, the lamps are going out one street at a time. The steward has counted the "
        "passengers twice, and both times there was one too many."
    ),
    "Low tide": (
        "On Tuesday the sea went out, and it has not come back. Where the harbour was, a paved "
        "road runs off between the stranded boats. This morning there were footprints on it, "
        "heading for town."
    ),
    "The reading of the will": (
        "Aunt Perpetua left the house to whichever of you can stay in it until spring. She left "
        "the key to the cellar to the cat. The lawyer will not take off his coat, and keeps "
        "glancing at the ceiling."
    ),
    "Eleven years early": (
        "The ship wakes you eleven years before it should. The corridors are warm, the gardens "
        "have been weeded, and someone has laid the long table for dinner. Every other sleeper "
        "is still in their berth."
    ),
    "The night train": (
        "The night train stops at a station that is not in the timetable. Snow lies on the "
        "platform, though it is June. A porter walks the length of the carriages, calling your "
        "names from a very old list."
    ),
    "The dragon’s receipt": (
        "The dragon has returned everything: each coin, cup and crown, stacked in the market "
        "square with a receipt. The town is rich again. Nobody has slept since the baker asked "
        "what a dragon would be running from."
    ),
    "One more job": (
        "The vault opened exactly as planned. Inside there is no money, only a chair, a ringing "
        "telephone and a photograph of you all, taken tomorrow. The van will wait six more "
        "minutes."
    ),
    "The dry well": (
        "Mercy Flats has had no rain for three years and no sheriff for two. At noon a stranger "
        "rides in, soaked to the skin, and asks the way to the courthouse. The horse is "
        "wearing your brand."
    ),
    "Opening night": (
        "The curtain rises in twenty minutes, and the Queen is already in her box. The leading "
        "man has vanished from a locked dressing room. Someone has rewritten the last act, and "
        "it is much better, and it is treason."
    ),
    "The school trip": (
        "The museum closed with you inside it. That would be fine, but the map by the stairs "
        "now shows a fifth floor, and the stuffed bear has left a note to say that it will be "
        "back shortly."
    ),
    "The keeper’s log": (
        "The lighthouse stands two hundred miles from any water, and your families have kept "
        "it lit for nine generations without asking why. Tonight, far out across the wheat, "
        "something sounds its horn."
    ),
    "The truce": (
        "Both armies agreed to stop for one day, so that the wedding could go ahead. The guests "
        "have piled their swords in the orchard. It is now an hour to sunset, and neither the "
        "bride nor the swords can be found."
    ),
}

QUESTIONS = (
    "What did you notice that nobody else did?",
    "Who here owes you something?",
    "What are you carrying that you should not be?",
    "What does this place smell of?",
    "Who warned you not to come?",
    "What happened the last time you were here?",
    "What is missing?",
    "Who gains if this goes wrong?",
    "What do the locals refuse to talk about?",
    "What sound has just stopped?",
    "Which of you is being followed, and by what?",
    "What did you promise, and to whom?",
    "Why can you not simply leave?",
    "What is the one rule here?",
    "Who is lying, and how can you tell?",
    "What will happen at midnight?",
    "What looks harmless and is not?",
    "Who did you hope never to see again?",
    "What has changed since yesterday?",
    "What would you save first?",
    "Where does the locked door lead?",
    "Whose help would cost too much?",
    "What rumour turns out to be true?",
    "What is about to run out?",
)
