#pragma once

#include "formats/arrays.h"

#include <QDialog>
#include <QFutureWatcher>

#include <memory>

namespace Ui {
class ImportArrays;
}

// Asks which tiles the numbers of some arrays mean, over a picture of the result.
class ArrayDialog : public QDialog
{
    Q_OBJECT

public:
    // With `into`, the arrays are to become layers of that level; without, a level of their own.
    ArrayDialog(QList<NumberArray> arrays, std::optional<Level> into, QString folder, QWidget *parent);
    ~ArrayDialog() override;

    // Makes the level as it is now set up, on any thread. It throws Error or Cancelled.
    using Recipe = std::function<Level(Progress &)>;
    Recipe recipe() const;

private:
    struct Preview
    {
        QImage picture;
        QString text;
    };

    Recipe recipeFor(QList<NumberArray> arrays, std::optional<Level> into) const;
    void chooseSheet();
    void startPreview();
    void showPreview();

    std::unique_ptr<Ui::ImportArrays> m_ui;
    QList<NumberArray> m_arrays;
    std::optional<Level> m_into;
    QString m_folder;
    QFutureWatcher<Preview> m_preview;
};
