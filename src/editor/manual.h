#pragma once

class QWidget;

void showManual(QWidget &window); // In a window of its own, or the one that is open already.
