#pragma once

class Document;
class QWidget;

// Asks for the haze's colour and strength, and shows each change in the scene. It is one undo step.
void adjustHaze(QWidget *parent, Document &document);
