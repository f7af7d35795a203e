#pragma once

#include <QIcon>

void applyTheme();

// One of resources/icons, in the palette's text colour.
QIcon icon(const QString &name);
