#pragma once

#include "editor/fieldform.h"
#include "motion/camera.h"
#include "motion/parallax.h"

class QLabel;

// The inspector's page for the selected layers.
class LayerForm : public FieldForm
{
    Q_OBJECT

public:
    LayerForm(Document &document, const Camera &camera);

    void setLayers(const QList<LayerId> &ids);
    void align(ScreenEdge edge);

private:
    // The rows of the table that one editor stands for: kinds of layer may store a value under different
    // keys.
    using Variants = QList<const Field<Layer> *>;

    void addTableField(const Variants &variants, bool isFirstOfPair);
    void addPosition();
    void updateHeading();

    // The unlocked layers of the selection; with `leaves`, a group stands for the layers in it.
    QList<FlatLayer> targets(const Level &level, bool leaves) const;
    QList<LayerId> targetIds(const Level &level, bool leaves) const;

    const Camera &m_camera;
    QList<LayerId> m_ids;
    QLabel *m_heading;
    QWidget *m_alignment = nullptr;
};
