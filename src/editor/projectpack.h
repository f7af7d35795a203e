#pragma once

class Document;
class QWidget;

// Asks for a folder and packs the current level into it, as it is on screen.
void packCurrentLevel(QWidget &window, const Document &document);
