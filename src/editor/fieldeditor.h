#pragma once

#include "document/document.h"
#include "level/field.h"

#include <QWidget>

// The widget for one row of a field table.
class FieldEditor : public QWidget
{
    Q_OBJECT

public:
    struct Shown
    {
        QVariant value;       // Invalid if there is nothing to edit.
        bool isMixed = false; // The selected nodes differ.
        double automatic = 0; // What 0 stands for, where it stands for a default.
    };

    static FieldEditor *create(const FieldInfo &field, const QString &axisName);

    virtual void present(const Shown &shown) = 0;

signals:
    void edited(const QVariant &value, Gesture gesture);
    void cancelled(Gesture gesture);

protected:
    FieldEditor();
};
