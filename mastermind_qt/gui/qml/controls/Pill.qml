import QtQuick

Rectangle {
    id: root

    property alias text: label.text
    property string tone: "accent"

    visible: text !== ""
    implicitWidth: label.implicitWidth + Theme.px(16)
    implicitHeight: Theme.px(20)
    radius: height / 2
    color: Qt.alpha(Theme.tone(tone), 0.16)

    Label {
        id: label
        anchors.centerIn: parent
        size: 12
        strong: true
        color: Theme.tone(root.tone)
    }
}
