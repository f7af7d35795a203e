#pragma once

class QMainWindow;
class QMenu;

// Needs every menu of the window to be complete.
void addSettingsCommands(QMainWindow &window, QMenu &edit, QMenu &help);
