#pragma once

#include "editor/fieldeditor.h"

// Editors that are typed into. Enter or leaving one takes the text, and Escape drops it.
FieldEditor *newLineEditor();
FieldEditor *newParagraphEditor(); // Shift+Enter breaks the line.
FieldEditor *newPathEditor();

// A line with a button, and the Down key, that offer some words for it while there are any.
using Suggestions = std::function<QStringList()>;
FieldEditor *newSuggestingEditor(Suggestions suggestions);

QString menuText(QString text); // So that a menu shows it as it is.

// Whether a text box that took this event would keep Undo or Redo from the level.
bool claimsUndoKeys(const QEvent &event);
