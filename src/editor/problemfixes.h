#pragma once

#include "check/problem.h"

class Document;
class QWidget;

// Applies a fix that was made for the document's level as it is now, as one undo step.
void applyFix(QWidget &parent, Document &document, const Problem &problem, const Fix &fix);

// Checks the level again. Nothing if the problem is gone, or the user cancels.
std::optional<Problem> findAgain(QWidget &parent, const Level &level, const Problem &problem);
