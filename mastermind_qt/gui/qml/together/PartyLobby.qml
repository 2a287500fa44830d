import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import "../controls"

// Before a party: its host also has the ways in.
ColumnLayout {
    id: root

    required property GameView game

    spacing: Theme.px(12)

    WaysIn {
        Layout.fillHeight: false
        Layout.maximumHeight: root.height * 0.56
        visible: root.game.invitation.open
        addresses: root.game.addresses
        invitation: root.game.invitation
        tight: true
    }

    Knocks {
        id: knocks
        Layout.fillWidth: true
        Layout.fillHeight: !arrivals.visible
        Layout.maximumHeight: arrivals.visible ? root.height * 0.26 : root.height
        view: root.game.admission
    }

    Arrivals {
        id: arrivals
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: !knocks.visible || hasGuests
        view: root.game.wall
    }
}
