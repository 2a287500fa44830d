pragma ComponentBehavior: Bound
import QtQuick
import "../controls"

// Bulls, then cows: the counts of a row, or the headings above them.
Row {
    id: root

    property list<string> texts
    property bool heading: false

    Repeater {
        model: 2

        Label {
            required property int index

            width: root.width / 2
            height: root.height
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(8)
            text: root.texts[index]
            size: root.heading ? 12 : 19
            strong: !root.heading
            color: root.heading ? Theme.dim : text === "?" ? Theme.accent : Theme.text
            Accessible.ignored: true
        }
    }
}
