#pragma once

#include <QDoubleSpinBox>

// A number field without trailing zeros, which can stand empty for a default or for differing values.
class NumberBox : public QDoubleSpinBox
{
    Q_OBJECT

public:
    explicit NumberBox(QWidget *parent = nullptr);

    // With a placeholder, it shows that instead of the value, and steps from the value.
    void present(double value, const QString &placeholder = {});

    void commit(); // What is half typed.

    QString spelled(double value) const;

    QString textFromValue(double value) const override { return m_blank ? QString() : spelled(value); }
    void stepBy(int steps) override;
    double valueFromText(const QString &text) const override;
    QValidator::State validate(QString &text, int &position) const override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

signals:
    void entered(double value); // By the user.
    void cleared();

protected:
    bool eventFilter(QObject *, QEvent *event) override;
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    QString normalized(QString text) const;
    void finishTyping();
    void fitPlaceholder();

    bool m_blank = false;
    QString m_placeholder;
    std::optional<QString> m_typed;
};
