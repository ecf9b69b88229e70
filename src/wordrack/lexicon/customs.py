"""What the letters of a list can't tell of a language that is not built in. Model-written.

A *script* is the first word of its letters' names in Unicode, in lower case.
"""
# ruff: noqa: RUF001

# The language of a list that names none. Where a script has many, its own name stands for them.
LANGUAGE_OF_SCRIPT = {
    "greek": "el", "hebrew": "he", "armenian": "hy", "georgian": "ka",
    "latin": "latin", "cyrillic": "cyrillic", "arabic": "arabic",
}  # fmt: skip
UNKNOWN_LANGUAGE = "und"

_A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
# A language's code; its name, and any country's code that is typed in place of its own; and the
# letters that a player may type, though a short list lacks them. Russian often does without ё.
_LANGUAGES = [
    ("az", "azerbaijani", "abcçdeəfgğhxıijkqlmnoöprsştuüvyz"),
    ("be", "belarusian by", "абвгдежзійклмнопрстуўфхцчшыьэюя"),
    ("bg", "bulgarian", "абвгдежзийклмнопрстуфхцчшщъьюя"),
    ("bs", "bosnian", "abcčćdđefghijklmnoprsštuvzž"),
    ("ca", "catalan", _A_TO_Z + "ç"),
    ("cs", "czech cz", _A_TO_Z + "áčďéěíňóřšťúůýž"),
    ("el", "greek gr", "αβγδεζηθικλμνξοπρστυφχψω"),
    ("et", "estonian", "abdefghijklmnoprsšzžtuvõäöü"),
    ("fi", "finnish", _A_TO_Z + "åäö"),
    ("fo", "faroese", "aábdðefghiíjklmnoóprstuúvyýæø"),
    ("he", "hebrew il", "אבגדהוזחטיכלמנסעפצקרשת"),
    ("hr", "croatian", "abcčćdđefghijklmnoprsštuvzž"),
    ("hu", "hungarian", _A_TO_Z + "áéíóöőúüű"),
    ("is", "icelandic", "aábdðeéfghiíjklmnoóprstuúvxyýþæö"),
    ("lt", "lithuanian", "aąbcčdeęėfghiįyjklmnoprsštuųūvzž"),
    ("lv", "latvian", "aābcčdeēfgģhiījkķlļmnņoprsštuūvzž"),
    ("mk", "macedonian", "абвгдѓежзѕијклљмнњопрстќуфхцчџш"),
    ("nn", "nynorsk", _A_TO_Z + "æøå"),
    ("ro", "romanian", _A_TO_Z + "ăâîșț"),
    ("ru", "russian", "абвгдежзийклмнопрстуфхцчшщъыьэюя"),
    ("sk", "slovak", _A_TO_Z + "áäčďéíĺľňóôŕšťúýž"),
    ("sl", "slovene slovenian", "abcčdefghijklmnoprsštuvzž"),
    ("sr", "serbian rs", "абвгдђежзијклљмнњопрстћуфхцчџш"),
    ("tr", "turkish", "abcçdefgğhıijklmnoöprsştuüvyz"),
    ("uk", "ukrainian ua", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
]
LETTERS = {code: letters for code, _, letters in _LANGUAGES}
LANGUAGE_OF_NAME = LANGUAGE_OF_SCRIPT | {
    name: code for code, names, _ in _LANGUAGES for name in names.split()
}

# A letter comes after its unaccented form, or else in Unicode's order. But the later letters of
# each of these runs come after its first, and after that one's other accented forms.
RUNS = "aăâ cčć dđð eęėə hı iį lł sß uųū гґғ дђѓ еёє зѕ иіїйј лљ нњң тћќ уўұү чџ аә кқ оө хһ"
RUNS_BY_LANGUAGE = {
    "et": "sšzž wõäöü",
    "fi": "zåäö",
    "fo": "zæø",
    "is": "zþæö",
    "lt": "iįy",
    "nn": "zæøå",
}

# A letter with an accent is a vowel if its plain form is, but for those in SEMIVOWELS.
VOWELS = "aeiouyæøœıə" + "αεηιουω" + "аеиоуыэюяєіәөүұ" + "աեէըիոօ" + "აეიოუ"
SEMIVOWELS = "йў"

# These have two letters i, with and without a dot, in both cases. To them y is a consonant.
TURKIC = ("az", "crh", "gag", "tr")
TURKIC_CAPITALS = {"i": "İ", "ı": "I"}
# Where Unicode's capital is two letters, or keeps a stress mark that capitals drop.
CAPITALS = {"ß": "ẞ"} | dict(zip("άέήίόύώΐΰ", "ΑΕΗΙΟΥΩΪΫ", strict=True))

# Where no accent makes a letter of its own; and the accented letters that are none in a language.
SCRIPTS_THAT_FOLD = ("greek",)
FOLDED = {
    "af": "áäéèêëíîïóôöúûüý",
    "ca": "àéèíïóòúü",
    "cy": "áàâäéèêëíìîïóòôöúùûüẃẁŵẅýỳŷÿ",
    "gl": "áéíïóúü",
    "la": "āēīōūȳăĕĭŏŭë",
    "tr": "âîû",
}

# The rows of a language's keyboard, or else its script's. Any other letters get a further row.
KEYBOARDS = {
    "latin": "qwertyuiop asdfghjkl zxcvbnm",
    "tr": "qwertyuıopğü asdfghjklşi zxcvbnmöç",
    "greek": "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "cyrillic": "йцукенгшщзхъї фыівапролджэє ячсмитьбю",
    "sr": "љњертзуиопшђ асдфгхјклчћж џцвбнм",
    "hebrew": "קראטופ שדגכעיחל זסבהנמצת",
}

# How a language's files were encoded before UTF-8, where that was not as in Western Europe.
OLD_ENCODINGS = {
    language: encoding
    for encoding, languages in {
        "cp1250": "bs cs hr hu pl ro sk sl sq",
        "cp1251": "be bg cyrillic mk ru sr uk",
        "cp1253": "el",
        "cp1254": "az tr",
        "cp1255": "he",
        "cp1257": "et lt lv",
    }.items()
    for language in languages.split()
}
