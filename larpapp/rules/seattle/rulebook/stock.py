"""The stock rulebook, after White Wolf's Vampire: The Requiem (2004). Its text is ours."""

from collections.abc import Iterator

from larpapp.rules.seattle.rulebook.rows import FIELDS, Row, Shelf

# Each action is its name and who has it, then any of its other cells, a line each.
_ACTIONS = """
Unarmed | everyone
    Pool: Strength + Brawl | Opposition: minus Defense + armour
    On success: bashing wounds | Also: unarmed
Brawling weapon | brawl weapon
    Pool: Strength + Brawl | Opposition: minus Defense + armour | On success: weapon’s wounds
Melee | melee weapon
    Pool: Strength + Weaponry | Opposition: minus Defense + armour | On success: weapon’s wounds
Firearms | firearm
    Pool: Dexterity + Firearms | Opposition: minus ballistic armour | On success: weapon’s wounds
Thrown | thrown weapon
    Pool: Dexterity + Athletics | Opposition: minus Defense + armour | On success: weapon’s wounds
Dodge | everyone
    Pool: no draw | On success: Dodge on self
All-out attack | everyone
    Pool: no draw | On success: All-out attack on self
Heal lethal | Vitae
    Pool: no draw | Cost: 1 Vitae | On success: heal 1 lethal
Heal bashing | Vitae
    Pool: no draw | Cost: 1 Vitae | On success: heal 2 bashing
Heal aggravated | Vitae
    Pool: no draw | Cost: 5 Vitae | On success: heal 1 aggravated | Also: needs staff
    Text: It takes two nights, so staff say when.
Drink | Vitae
    Pool: no draw | Targets: one | On success: drink 1 Vitae; Blood bond on self
    Text: Each point costs a vampire 1 Vitae, and a mortal a lethal wound.
Resist frenzy | Vitae
    Pool: Resolve + Composure | Opposition: extended 5 | On failure: Frenzy on self
    Also: a failed draw ends it; at 4 Vitae -1; at 1 Vitae -2
Degeneration, a sin of 10 or 9 | staff call it
    Pool: 5 bare cards | On failure: lose 1 Humanity
Degeneration, a sin of 8 or 7 | staff call it
    Pool: 4 bare cards | On failure: lose 1 Humanity
Degeneration, a sin of 6 to 4 | staff call it
    Pool: 3 bare cards | On failure: lose 1 Humanity
Degeneration, a sin of 3 to 1 | staff call it
    Pool: 2 bare cards | On failure: lose 1 Humanity

Feral Whispers | Animalism 1
    Pool: Manipulation + Animal Ken + Animalism | Text: Talk with an animal.
Obedience | Animalism 2
    Pool: Presence + Animal Ken + Animalism | Opposition: minus Composure
    On success: Obedience on target | Text: An animal does as it is told.
Call of the Wild | Animalism 3
    Pool: Presence + Animal Ken + Animalism | Cost: 1 Vitae | Text: Animals of one kind gather.
Subsume the Lesser Spirit | Animalism 4
    Pool: Manipulation + Animal Ken + Animalism | Opposition: vs Composure | Cost: 1 Vitae
    On success: Subsume the Lesser Spirit on target | Text: Ride in an animal’s body.
Leashing the Beast | Animalism 5
    Pool: Manipulation + Empathy + Animalism | Opposition: vs Composure + Blood Potency
    Cost: 1 Vitae | On success: Leashing the Beast on target
    Text: The target’s Beast is roused or calmed.
Heightened Senses | Auspex 1
    Pool: no draw | On success: Heightened Senses on self | Text: See and hear far more.
Aura Perception | Auspex 2
    Pool: Intelligence + Empathy + Auspex | Opposition: minus Composure | Also: quiet
    Text: Read the target’s mood and nature.
The Spirit’s Touch | Auspex 3
    Pool: Wits + Occult + Auspex | Text: Glimpse what a thing has been through.
Telepathy | Auspex 4
    Pool: Intelligence + Socialize + Auspex | Opposition: minus Resolve | Cost: 1 Willpower
    Text: A thought is read or sent.
Twilight Projection | Auspex 5
    Pool: Intelligence + Occult + Auspex | Cost: 1 Willpower
    On success: Twilight Projection on self | Text: Wander outside the body.
Pierce Obfuscate | Auspex 1
    Pool: Wits + Investigation + Auspex | Opposition: vs Resolve + Stealth + Obfuscate
    Also: quiet | Text: See what the target hides.
Command | Dominate 1
    Pool: Intelligence + Intimidation + Dominate | Opposition: vs Resolve + Blood Potency
    Text: The target obeys one word.
Mesmerize | Dominate 2
    Pool: Intelligence + Expression + Dominate | Opposition: vs Resolve + Blood Potency
    On success: Mesmerize on target | Text: The target follows a planted order.
The Forgetful Mind | Dominate 3
    Pool: Wits + Persuasion + Dominate | Opposition: minus Resolve
    Text: One of the target’s memories is changed.
Conditioning | Dominate 4
    Pool: Wits + Subterfuge + Dominate | Opposition: vs Resolve + Blood Potency
    Cost: 1 Willpower | Text: The target’s will is worn down.
Possession | Dominate 5
    Pool: Intelligence + Intimidation + Dominate | Opposition: vs Resolve | Cost: 1 Willpower
    On success: Possession on target | Text: The target’s body is taken over.
Awe | Majesty 1
    Pool: Presence + Expression + Majesty | On success: Awe on self
    Text: It takes whoever has less Composure than its successes.
Revelation | Majesty 2
    Pool: Manipulation + Persuasion + Majesty | Opposition: vs Composure + Blood Potency
    Cost: 1 Vitae | Text: The target confides a secret.
Entrancement | Majesty 3
    Pool: Manipulation + Empathy + Majesty | Opposition: vs Composure + Blood Potency
    On success: Entrancement on target | Text: The target longs to please.
Summoning | Majesty 4
    Pool: Manipulation + Persuasion + Majesty | Opposition: vs Composure + Blood Potency
    Cost: 1 Vitae | On success: Summoning on target | Text: The target must come.
Sovereignty | Majesty 5
    Pool: Presence + Intimidation + Majesty | Opposition: vs Composure + Blood Potency
    Targets: several | Cost: 1 Willpower | On success: Sovereignty on target
    Text: The target dares not raise a hand or a voice.
Monstrous Countenance | Nightmare 1
    Pool: Presence + Intimidation + Nightmare | Opposition: vs Composure + Blood Potency
    Targets: several | On success: Monstrous Countenance on target | Text: The target flees.
Dread | Nightmare 2
    Pool: Manipulation + Empathy + Nightmare | Opposition: vs Composure + Blood Potency
    Targets: several | Cost: 1 Vitae | On success: Dread on target
    Text: The target is shaken by a nameless fear.
Eye of the Beast | Nightmare 3
    Pool: Presence + Empathy + Nightmare | Opposition: vs Composure + Blood Potency
    Cost: 1 Vitae | On success: Eye of the Beast on target | Text: The target freezes or runs.
Shatter the Mind | Nightmare 4
    Pool: Manipulation + Empathy + Nightmare | Opposition: vs Composure + Blood Potency
    Cost: 1 Willpower | On success: Shatter the Mind on target
    Text: The target meets their worst fear.
Mortal Fear | Nightmare 5
    Pool: Presence + Intimidation + Nightmare | Opposition: minus Composure | Cost: 1 Willpower
    Text: Terror does the target harm, as staff say.
Touch of Shadow | Obfuscate 1
    Pool: Wits + Larceny + Obfuscate | On success: Touch of Shadow on self
    Text: A small thing goes unnoticed.
Mask of Tranquility | Obfuscate 2
    Pool: no draw | On success: Mask of Tranquility on self | Text: Other vampires sense no Beast.
Cloak of Night | Obfuscate 3
    Pool: Intelligence + Stealth + Obfuscate | On success: Cloak of Night on self
    Text: Go unseen.
The Familiar Stranger | Obfuscate 4
    Pool: Wits + Subterfuge + Obfuscate | Opposition: vs Resolve + Blood Potency
    On success: The Familiar Stranger on target | Text: The target sees whom they expect.
Cloak the Gathering | Obfuscate 5
    Pool: Intelligence + Stealth + Obfuscate | On success: Cloak the Gathering on self
    Text: Companions go unseen too.
Aspect of the Predator | Protean 1
    Pool: no draw | On success: Aspect of the Predator on self | Text: Meet any Beast as an equal.
Haven of Soil | Protean 2
    Pool: no draw | Cost: 1 Vitae | On success: Haven of Soil on self | Text: Sink into the earth.
Claws of the Wild | Protean 3
    Pool: no draw | Cost: 1 Vitae | On success: Claws of the Wild on self
Shape of the Beast | Protean 4
    Pool: no draw | Cost: 1 Vitae | On success: Shape of the Beast on self
    Text: Become an animal.
Body of Spirit | Protean 5
    Pool: no draw | Cost: 1 Vitae | On success: Body of Spirit on self | Text: Become mist.
Celerity | Celerity 1
    Pool: no draw | Cost: 1 Vitae | On success: Celerity on self
Vigor | Vigor 1
    Pool: no draw | Cost: 1 Vitae | On success: Vigor on self
Resilience | Resilience 1
    Pool: no draw | Cost: 1 Vitae | On success: Resilience on self
"""
_RITUAL = """
{0} ritual, level {level} | {0} {level}
    Pool: {1} + {0} | Opposition: extended {level} | Cost: 1 {2}
"""
_SORCERIES = (
    ("Crúac", "Manipulation + Occult", "Vitae"),
    ("Theban Sorcery", "Intelligence + Academics", "Willpower"),
)
_CONDITIONS = """
Dodge | turn | Defense doubled
All-out attack | turn | Brawl pools +2; Weaponry pools +2; no Defense
Surprised | turn | no Defense
Celerity | turn | incoming attacks -1 a dot
Vigor | scene | Strength +1 a dot
Resilience | scene | aggravated wounds made lethal +1 a dot
Claws of the Wild | scene | unarmed blows +1; unarmed blows are aggravated
Frenzy | scene | wound penalty +3; Physical pools +1
Dread | scene | every pool -2
Shatter the Mind | scene | every pool -1
Blood bond | until lifted | 3 stages
Awe | scene
Cloak of Night | scene
Cloak the Gathering | scene
Entrancement | scene
Eye of the Beast | scene
Leashing the Beast | scene
Monstrous Countenance | scene
Sovereignty | scene
The Familiar Stranger | scene
Touch of Shadow | scene
Obedience | night
Summoning | night
Aspect of the Predator | until lifted
Body of Spirit | until lifted
Haven of Soil | until lifted
Heightened Senses | until lifted
Mask of Tranquility | until lifted
Mesmerize | until lifted
Possession | until lifted
Shape of the Beast | until lifted
Subsume the Lesser Spirit | until lifted
Twilight Projection | until lifted
Resilient | always | Stamina +1 a dot | Resilience
Giant | always | Size +1 | Giant
Fast Reflexes | always | Initiative +1 a dot | Fast Reflexes
Fleet of Foot | always | Speed +1 a dot | Fleet of Foot
Iron Stamina | always | wound penalty +1 a dot | Iron Stamina
"""
_WEAPONS = """
Brass knuckles | brawl | 1 | bashing
Club | melee | 2 | bashing
Knife | melee | 1 | lethal
Stake | melee | 1 | lethal
Small axe | melee | 2 | lethal
Sword | melee | 3 | lethal
Light pistol | firearm | 2 | gunshot
Heavy pistol | firearm | 3 | gunshot
Shotgun | firearm | 4 | gunshot | 9-again
Rifle | firearm | 5 | gunshot
"""
_ARMOUR = """
Thick clothes | 1 | 0 | 0
Kevlar vest | 1 | 2 | 0
Flak jacket | 2 | 3 | -1
Riot gear | 3 | 4 | -2
"""
_PRICES = """
Attribute | new × 5
Skill | new × 3
Specialty | 3
Clan Discipline | new × 5
Other Discipline | new × 7
Merit | new × 2
Blood Potency | new × 8
Humanity | new × 3
"""
_CLANS = """
Daeva | Celerity; Majesty; Vigor
Gangrel | Animalism; Protean; Resilience
Mekhet | Auspex; Celerity; Obfuscate
Nosferatu | Nightmare; Obfuscate; Vigor
Ventrue | Animalism; Dominate; Resilience
"""


def _actions(table: str) -> Iterator[Row]:
    for line in filter(None, table.replace("\n    ", " | ").splitlines()):
        name, owner, *cells = line.split(" | ")
        named = dict(each.split(": ", 1) for each in cells)
        yield {"Kind": Shelf.ACTION.value, "Name": name, "Who has it": owner, **named}


def _others(shelf: Shelf, table: str) -> Iterator[Row]:
    for line in table.strip().splitlines():
        cells = zip(("Name", *FIELDS[shelf]), line.split(" | "), strict=False)
        yield {"Kind": shelf.value, **dict(cells)}


_RITUALS = "".join(_RITUAL.format(*each, level=n) for each in _SORCERIES for n in range(1, 6))
STOCK_ROWS = (
    *_actions(_ACTIONS + _RITUALS),
    *_others(Shelf.CONDITION, _CONDITIONS),
    *_others(Shelf.WEAPON, _WEAPONS),
    *_others(Shelf.ARMOUR, _ARMOUR),
    *_others(Shelf.PRICE, _PRICES),
    *_others(Shelf.CLAN, _CLANS),
)
