#pragma once

#include <QString>

class QWidget;

// What in the window takes the keyboard or a click, and has no name for a screen reader to say.
QString unnamedControls(const QWidget &window);
