#pragma once

#include "editor/fieldeditor.h"

// Editors that are typed into. Enter or leaving one takes the text, and Escape drops it.
FieldEditor *newLineEditor();
FieldEditor *newParagraphEditor(); // Shift+Enter breaks the line.
FieldEditor *newPathEditor();

// Whether a text box that took this event would keep Undo or Redo from the level.
bool claimsUndoKeys(const QEvent &event);
