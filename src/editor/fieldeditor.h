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
        QVariant value;        // Invalid if there is nothing to edit.
        bool isMixed = false;  // The selected nodes differ.
        double automatic = 0;  // What 0 stands for, where it stands for a default.
        QString placeholder{}; // What empty text stands for.
        QString folder{};      // Paths are shown from here, if it is given.

        void include(const QVariant &another) // One more node's value.
        {
            if (value.isValid())
                isMixed |= another != value;
            else
                value = another;
        }
    };

    static FieldEditor *create(const FieldInfo &field, const QString &axisName);

    virtual void present(const Shown &shown) = 0; // Drops what is half typed.
    virtual void commit() {}                      // Takes it.

signals:
    void edited(const QVariant &value, Gesture gesture);
    void cancelled(Gesture gesture);

protected:
    FieldEditor();
};
