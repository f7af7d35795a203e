#pragma once

#include <QIcon>

enum class Theme { System, Dark, Light }; // System takes the desktop's palette.

Theme chosenTheme();
void chooseTheme(Theme theme); // Shows it at once, and keeps it for the next run.
void applyTheme();

// One of resources/icons, in the palette's text colour.
QIcon icon(const QString &name);
