#!/usr/bin/env python3
"""Keeps translations/diorama_*.ts in step with the sources.

usage: translations/strings.py check    lists what is wrong, and fails if anything is
       translations/strings.py update   adds new strings as unfinished, and drops obsolete ones
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

TOP = Path(__file__).resolve().parent.parent
ENGLISH = "diorama_en.ts"  # Holds only the plurals.
SHORTCUT = re.compile(r"((Ctrl|Shift|Alt|Meta)\+)+(\w+|\S)|[A-Z]|F\d+")


def update(file):
    """Returns lupdate's warnings."""
    tools = subprocess.check_output(["qmake6", "-query", "QT_HOST_BINS"], text=True).strip()
    command = [f"{tools}/lupdate", "-silent", "-no-obsolete", "-locations", "none", "-I", "src", "src", "ui"]
    command += ["-pluralonly"] if file.name == ENGLISH else []
    result = subprocess.run([*command, "-ts", file], cwd=TOP, text=True, capture_output=True)
    if result.returncode != 0:
        sys.exit(result.stderr)
    # That one is about names which are no context, such as std::. A wrong context fails below.
    return [line for line in result.stderr.splitlines() if "Qualifying with unknown" not in line]


def translations_in(file):
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment", "")): (
            message.find("translation")
        )
        for context in ElementTree.parse(file).iter("context")
        for message in context.iter("message")
    }


def placeholders(text, file):
    """An English form may spell its one number out. Elsewhere the form for 1 may serve 21 too."""
    return set(re.findall(r"%L?(\d+|n)", text)) - ({"n"} if file.name == ENGLISH else set())


def fault_of(context, source, translation, file):
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if "::" in context:
        return "its context has a namespace, which lupdate may have guessed"
    if translation.get("type") or not all(forms):
        return "unfinished"
    if any(placeholders(form, file) != placeholders(source, file) for form in forms):
        return "the placeholders differ"
    if SHORTCUT.fullmatch(source) and forms != [source]:
        return "a shortcut must stay as it is"
    return None


def faults_in(file):
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(shutil.copy(file, folder))
        yield from update(fresh)
        stored, wanted = translations_in(file), translations_in(fresh)
    for key in sorted(stored.keys() | wanted.keys()):
        context, source, _ = key
        if key in stored and key in wanted:
            fault = fault_of(context, source, wanted[key], file)
        else:
            fault = "obsolete" if key in stored else "missing"
        if fault:
            yield f"{file.name}: {context}: {source!r}: {fault}"


def main():
    files = sorted((TOP / "translations").glob("diorama_*.ts"))
    if sys.argv[1:] == ["check"]:
        lines = [line for file in files for line in faults_in(file)]
    elif sys.argv[1:] == ["update"]:
        lines = [line for file in files for line in update(file)]
    else:
        sys.exit(__doc__)
    if lines:
        sys.exit("\n".join(dict.fromkeys(lines)))


main()
