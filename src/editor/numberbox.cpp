#include "editor/numberbox.h"

#include <QLineEdit>
#include <QWheelEvent>

NumberBox::NumberBox(QWidget *parent) : QDoubleSpinBox(parent)
{
    setDecimals(4);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setButtonSymbols(NoButtons);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this](const QString &text) {
        m_blank = false;
        m_typed = text;
    });
    connect(this, &QAbstractSpinBox::editingFinished, this, &NumberBox::finishTyping);
}

void NumberBox::present(double value, const QString &placeholder)
{
    m_typed.reset();
    m_blank = !placeholder.isEmpty();
    lineEdit()->setPlaceholderText(placeholder);
    setValue(value);
}

QString NumberBox::spelled(double value) const
{
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return plain.toString(std::round(value * 1e4) / 1e4 + 0.0, 'f', QLocale::FloatingPointShortest);
}

void NumberBox::stepBy(int steps)
{
    m_blank = false;
    QDoubleSpinBox::stepBy(steps);
    emit entered(value());
}

// A point and a comma both mean the decimal sign, as nobody types thousands separators here.
QValidator::State NumberBox::validate(QString &text, int &position) const
{
    text.replace('.', locale().decimalPoint()).replace(',', locale().decimalPoint());
    return QDoubleSpinBox::validate(text, position);
}

QSize NumberBox::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance("-0000.0") + 8, QDoubleSpinBox::minimumSizeHint().height()};
}

// Scrolling past it must not change the level.
void NumberBox::wheelEvent(QWheelEvent *event)
{
    if (hasFocus())
        QDoubleSpinBox::wheelEvent(event);
    else
        event->ignore();
}

void NumberBox::finishTyping()
{
    const std::optional<QString> typed = std::exchange(m_typed, {});
    if (typed && std::ranges::any_of(*typed, [](QChar c) { return c.isDigit(); }))
        emit entered(value());
    else if (typed)
        emit cleared();
}
