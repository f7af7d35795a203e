#pragma once

class Document;
class SceneView;

// Asks what to draw and where, and writes a PNG of the view's game frame or of the whole level.
void exportImage(const Document &document, SceneView &view);
