#include "editor/settingscommands.h"

void addSettingsCommands(QMainWindow &, QMenu &, QMenu &) {}
