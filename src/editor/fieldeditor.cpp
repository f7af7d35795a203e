#include "editor/fieldeditor.h"

#include "editor/fieldtext.h"
#include "editor/numberbox.h"
#include "editor/theme.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>
#include <QWheelEvent>

namespace {

class SwitchEditor : public FieldEditor
{
public:
    explicit SwitchEditor(const QString &text) : m_box(new QCheckBox(text))
    {
        layout()->addWidget(m_box);
        setFocusProxy(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { emit edited(on, 0); });
    }

    void present(const Shown &shown) override
    {
        m_box->setCheckState(shown.isMixed          ? Qt::PartiallyChecked
                             : shown.value.toBool() ? Qt::Checked
                                                    : Qt::Unchecked);
        m_box->setTristate(shown.isMixed);
    }

private:
    QCheckBox *m_box;
};

// All that one press of the mouse does to it is one gesture.
class GestureSlider : public QSlider
{
public:
    GestureSlider() : QSlider(Qt::Horizontal) {}

    Gesture gesture() const { return m_gesture; }

protected:
    void mousePressEvent(QMouseEvent *event) override
    {
        m_gesture = Document::newGesture();
        QSlider::mousePressEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        QSlider::mouseReleaseEvent(event);
        m_gesture = 0;
    }

    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

private:
    Gesture m_gesture = 0;
};

class NumberEditor : public FieldEditor
{
public:
    NumberEditor(const FieldInfo &field, const QString &axisName)
        : m_box(new NumberBox), m_zeroIsAuto(field.has(FieldInfo::ZeroIsAuto)),
          m_mayBeUnset(field.has(FieldInfo::MayBeUnset))
    {
        constexpr double reach = 1e12;
        if (field.type == FieldType::Int)
            m_box->setDecimals(0);
        m_box->setRange(std::max(field.range.least, -reach), std::min(field.range.most, reach));
        if (field.slider.least < field.slider.most)
            addSlider(field.slider);
        if (!axisName.isEmpty()) {
            auto *axis = new QLabel(axisName);
            axis->setForegroundRole(QPalette::PlaceholderText);
            layout()->addWidget(axis);
        }
        layout()->addWidget(m_box);
        setFocusProxy(m_box);
        connect(m_box, &NumberBox::entered, this, [this](double value) { emit edited(value, 0); });
        connect(m_box, &NumberBox::cleared, this, [this] {
            if (m_zeroIsAuto || m_mayBeUnset)
                emit edited(m_mayBeUnset ? -1 : 0, 0);
            else
                present(m_shown);
        });
    }

    void present(const Shown &shown) override
    {
        m_shown = shown;
        const double value = shown.value.toDouble();
        if (!shown.value.isValid())
            m_box->present(value, "—");
        else if (shown.isMixed)
            m_box->present(value, FieldEditor::tr("mixed"));
        else if (m_mayBeUnset && value < 0)
            m_box->present(value, FieldEditor::tr("auto"));
        else if (m_zeroIsAuto && value == 0)
            m_box->present(
                shown.automatic,
                (m_slider ? "%1" : FieldEditor::tr("%1 (auto)")).arg(m_box->spelled(shown.automatic)));
        else
            m_box->present(value);
        if (m_slider) {
            const QSignalBlocker blocker(m_slider);
            m_slider->setValue(
                floorToInt((m_zeroIsAuto && value == 0 ? shown.automatic : value) * notchesPerUnit + 0.5));
        }
    }

    void commit() override { m_box->commit(); }

private:
    static constexpr double notchesPerUnit = 100;

    void addSlider(Range range)
    {
        m_slider = new GestureSlider;
        m_slider->setRange(qRound(range.least * notchesPerUnit), qRound(range.most * notchesPerUnit));
        layout()->addWidget(m_slider);
        m_box->setSingleStep(0.01);
        m_box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(m_slider, &QSlider::valueChanged, this,
                [this](int notch) { emit edited(notch / notchesPerUnit, m_slider->gesture()); });
    }

    NumberBox *m_box;
    GestureSlider *m_slider = nullptr;
    bool m_zeroIsAuto;
    bool m_mayBeUnset;
    Shown m_shown;
};

class ColorEditor : public FieldEditor
{
public:
    ColorEditor() : m_button(new QPushButton), m_clear(new QToolButton)
    {
        m_clear->setIcon(icon("clear"));
        m_clear->setAutoRaise(true);
        m_clear->setToolTip(FieldEditor::tr("No colour"));
        layout()->addWidget(m_button);
        layout()->addWidget(m_clear);
        setFocusProxy(m_button);
        connect(m_button, &QPushButton::clicked, this, &ColorEditor::choose);
        connect(m_clear, &QToolButton::clicked, this, [this] { emit edited(QColor(), 0); });
    }

    void present(const Shown &shown) override
    {
        m_color = shown.value.value<QColor>();
        const bool isOne = m_color.isValid() && !shown.isMixed;
        QPixmap swatch(m_button->iconSize());
        swatch.fill(m_color);
        m_button->setIcon(isOne ? QIcon(swatch) : QIcon());
        const QString name = m_color.name(m_color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb);
        m_button->setText(isOne ? name : shown.isMixed ? FieldEditor::tr("mixed") : FieldEditor::tr("None"));
        m_clear->setEnabled(m_color.isValid() || shown.isMixed);
    }

private:
    // The scene follows while the dialog is open.
    void choose()
    {
        const Gesture gesture = Document::newGesture();
        QColorDialog dialog(this);
        dialog.setOption(QColorDialog::ShowAlphaChannel);
        dialog.setCurrentColor(m_color.isValid() ? m_color : Qt::white);
        const auto apply = [&](const QColor &color) { emit edited(QColor::fromRgba(color.rgba()), gesture); };
        connect(&dialog, &QColorDialog::currentColorChanged, this, apply);
        if (dialog.exec() == QDialog::Accepted)
            apply(dialog.selectedColor());
        else
            emit cancelled(gesture);
    }

    QPushButton *m_button;
    QToolButton *m_clear;
    QColor m_color;
};

// Scrolling past it must not change the level.
class SteadyComboBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

class ChoiceEditor : public FieldEditor
{
public:
    explicit ChoiceEditor(const FieldInfo &field) : m_box(new SteadyComboBox)
    {
        for (const char *label : field.choiceLabels.empty() ? field.choices : field.choiceLabels)
            m_box->addItem(QCoreApplication::translate("Field", label));
        m_box->setFocusPolicy(Qt::StrongFocus);
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_box->setMinimumContentsLength(4);
        layout()->addWidget(m_box);
        setFocusProxy(m_box);
        connect(m_box, &QComboBox::activated, this, [this](int index) { emit edited(index, 0); });
    }

    void present(const Shown &shown) override
    {
        m_box->setPlaceholderText(shown.isMixed ? FieldEditor::tr("mixed") : "—");
        m_box->setCurrentIndex(shown.isMixed || !shown.value.isValid() ? -1 : shown.value.toInt());
    }

private:
    QComboBox *m_box;
};

} // namespace

FieldEditor::FieldEditor()
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
}

FieldEditor *FieldEditor::create(const FieldInfo &field, const QString &axisName)
{
    if (field.type == FieldType::Bool)
        return new SwitchEditor(axisName);
    if (field.type == FieldType::Color)
        return new ColorEditor;
    if (field.type == FieldType::Choice)
        return new ChoiceEditor(field);
    if (field.type == FieldType::Path)
        return newPathEditor();
    if (field.type == FieldType::Text)
        return field.has(FieldInfo::MultiLine) ? newParagraphEditor() : newLineEditor();
    return new NumberEditor(field, axisName);
}
