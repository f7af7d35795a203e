#pragma once

#include "editor/fieldform.h"
#include "motion/camera.h"
#include "motion/parallax.h"

class QLabel;
class TerrainForm;

// The inspector's page for the selected layers.
class LayerForm : public FieldForm
{
    Q_OBJECT

public:
    LayerForm(Document &document, const Camera &camera);

    void setLayers(const QList<LayerId> &ids);
    void align(ScreenEdge edge);

private:
    NodeSelection<Layer> selection(bool leaves) const;
    void addTitle();
    void addPosition();
    void updateHeading();

    // The unlocked layers of the selection; with `leaves`, a group stands for the layers in it.
    QList<FlatLayer> targets(const Level &level, bool leaves) const;
    QList<LayerId> targetIds(const Level &level, bool leaves) const;

    const Camera &m_camera;
    QList<LayerId> m_ids;
    QLabel *m_heading;
    TerrainForm *m_terrain = nullptr;
    QWidget *m_alignment = nullptr;
};
