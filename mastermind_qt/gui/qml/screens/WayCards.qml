pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Models
import "../controls"

// Cards that share a line equally.
Row {
    id: root

    required property ButtonModel model

    spacing: Theme.px(14)

    Repeater {
        id: cards
        model: root.model

        WayCard {
            required property int index

            width: (root.width + root.spacing) / cards.count - root.spacing
            height: Theme.px(146)
            onClicked: root.model.press(index)
        }
    }
}
