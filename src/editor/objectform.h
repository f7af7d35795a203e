#pragma once

#include "editor/fieldform.h"
#include "scene/workbench.h"

// The inspector's page for the selected objects.
class ObjectForm : public FieldForm
{
    Q_OBJECT

public:
    explicit ObjectForm(Workbench &workbench);

    void focusText();

private:
    using Filter = std::function<bool(const Level &, const Object &)>;
    NodeSelection<Object> objects(const Filter &suits = {}) const;
    NodeSelection<Text> texts() const;
    ObjectSelection selectionIn(const Level &level) const;
    void showWordsAsTyped(SceneView &view);
    void updateHeading();

    ObjectSelection m_objects;
    Level m_countedIn;
    QLabel *m_title;
};
