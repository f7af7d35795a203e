#include "editor/depthhazedialog.h"

#include "document/document.h"
#include "motion/depthhaze.h"
#include "ui_haze.h"

#include <QColorDialog>
#include <QCoreApplication>

namespace {

class HazeDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(HazeDialog)

public:
    HazeDialog(QWidget *parent, Document &document)
        : QDialog(parent), m_document(document), m_before(document.level()), m_haze(hazeOf(m_before))
    {
        constexpr int firstPercent = 40;
        m_ui.setupUi(this);
        m_ui.percent->setValue(m_haze.strength > 0 ? qRound(m_haze.strength * 100) : firstPercent);
        connect(m_ui.percent, &QSpinBox::valueChanged, this, &HazeDialog::preview);
        connect(m_ui.color, &QPushButton::clicked, this, &HazeDialog::chooseColor);
        connect(this, &QDialog::rejected, this, [this] { m_document.cancel(m_gesture); });
        preview();
    }

private:
    void chooseColor()
    {
        const QColor before = m_haze.color;
        const auto take = [this](const QColor &color) {
            m_haze.color = color;
            preview();
        };
        QColorDialog dialog(before, this);
        connect(&dialog, &QColorDialog::currentColorChanged, this, take);
        take(dialog.exec() == Accepted ? dialog.selectedColor() : before);
    }

    void preview()
    {
        m_haze.strength = m_ui.percent->value() / 100.0;
        QPixmap swatch(m_ui.color->iconSize());
        swatch.fill(m_haze.color);
        m_ui.color->setIcon(swatch);
        m_ui.color->setText(m_haze.color.name());
        m_document.edit(
            tr("Haze"),
            [this](Level &level) {
                level = m_before;
                setHaze(level, m_haze);
            },
            m_gesture);
        const bool isIdle = m_haze.strength > 0 && hazeOf(m_document.level()).strength == 0;
        m_ui.note->setText(
            isIdle ? tr("Nothing to haze: no unlocked layer behind the playfield is slower than 1.")
                   : tr("Adds a see-through Haze layer in front of each backdrop. 0% takes them away."));
    }

    Ui::Haze m_ui{};
    Document &m_document;
    Level m_before;
    Haze m_haze;
    Gesture m_gesture = Document::newGesture();
};

} // namespace

void adjustHaze(QWidget *parent, Document &document)
{
    HazeDialog dialog(parent, document);
    // Over the dock that it belongs to, since the middle of the window is the preview.
    dialog.adjustSize();
    const QWidget &window = *parent->window();
    dialog.move(window.mapToGlobal(
        QPoint((window.width() - dialog.width()) / 2, window.height() - dialog.height() - 48)));
    dialog.exec();
}
