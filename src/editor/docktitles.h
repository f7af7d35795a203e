#pragma once

class QMainWindow;

// A dock that shares its place is named by its tab, and dragged by it, so it goes without a title bar.
void titleDocksOnce(QMainWindow &window);
