"""English phrases that say when, or how long. Each word of a match is followed by a space."""

import re

_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)days?"
_MONTH = r"""(?:january|february|march|april|may|june|july|august|september|october|november
    |december)"""
_PART = r"(?:morning|afternoon|evening|night)s?"
_SEASON = r"(?:spring|summer|fall|autumn|winter|weekend|holiday|vacation|christmas|easter)s?"
_UNIT = r"(?:second|minute|moment|hour|day|week|month|year|decade|while|time)s?"
_NUMBER = r"""(?:\d[\d:.]*|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
    |\w+teen|\w+ty)(?:-\w+)?)"""
_AMOUNT = rf"""(?:(?:about|almost|over|nearly|just|only|more\ than)\ )?
    (?:(?:{_NUMBER}|a)\ (?:hundred|thousand)|{_NUMBER}|an?|a\ few|a\ couple\ of|several|many
    |half\ an|a\ long|a\ little|some)"""
_CLOCK = rf"""(?:(?:half|a\ quarter|quarter|{_NUMBER})\ (?:past|to)\ )?{_NUMBER}(?:\ thirty)?
    (?:\ (?:o'clock|[ap]\.?m\.?))?"""
_NAMED = rf"""(?:today|tonight|(?:tomorrow|yesterday)(?:\ {_PART})?
    |the\ day\ (?:after\ tomorrow|before\ yesterday)
    |(?:last|next|this|that|(?:almost\ |nearly\ )?every|every\ other|each|one
        |the\ next|the\ following|the\ other)
        \ (?:{_DAY}(?:\ {_PART})?|{_MONTH}|{_PART}|{_SEASON}|day|week|month|year|time))"""
_EVENT = r"""(?:school|work|class|breakfast|lunch|dinner|supper
    |the\ (?:war|game|party|meeting|lesson))"""

POINT = re.compile(
    rf"""(?:(?:early|late|later|earlier)\ (?=in|th|at|last|next|tom|yes|tod))?
    (?:{_NAMED}
    |right\ now|these\ days|some\ day|at\ (?:first|last|present|the\ moment|that\ time|times)
    |now\ and\ then|in\ those\ days|in\ the\ middle\ of\ the\ night|once\ upon\ a\ time
    |on\ (?:{_DAY}(?:\ {_PART})?|(?:the\ )?{_SEASON}|weekdays|{_MONTH}\ \d\w*(?:\ \d{{4}})?
        |\w+\ birthday)
    |in\ (?:(?:the\ )?(?:{_PART}|{_SEASON}|future|past|end)
        |{_MONTH}(?:\ \d{{4}})?|\d{{4}}
        |{_AMOUNT}\ {_UNIT})
    |(?:at|by|before|after|around)\ (?:(?:about|around)\ )?
        (?:{_CLOCK}|noon|midnight|night|dawn|christmas|the\ weekend)
    |(?:by|before|after)\ (?:{_NAMED}|{_DAY}|{_EVENT}|{_AMOUNT}\ {_UNIT})
    |during\ (?:the\ )?\w+|(?:{_AMOUNT}\ {_UNIT}|{_UNIT}|long)\ (?:ago|later)
    |(?:once|twice|{_NUMBER}\ times)\ a\ {_UNIT}|from\ (?:now\ on|time\ to\ time))\ """,
    re.VERBOSE,
)
DURATION = re.compile(
    rf"""(?:for\ (?:{_AMOUNT}\ )?{_UNIT}
    |all\ (?:\w+\ life|day|{_PART}|week|year|{_SEASON})(?:\ long)?
    |(?:since|until|till)\ (?:{_NAMED}|{_DAY}|{_MONTH}|{_CLOCK}|now|then|noon|midnight))\ """,
    re.VERBOSE,
)
