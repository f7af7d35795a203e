#pragma once

#include "editor/fieldform.h"

// The inspector's page for the level itself.
class LevelForm : public FieldForm
{
    Q_OBJECT

public:
    explicit LevelForm(Document &document);

signals:
    void tilesCut(); // By making the level smaller.
};
